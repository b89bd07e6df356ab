#include <gmock/gmock.h>

#include <filesystem>

#include "mud/restart/handover.h"
#include "tests/support/files.h"
#include "tests/support/test_realm.h"

namespace test {
namespace {

using testing::HasSubstr;

/// What tests/stores/write has played.
void expect_all_there(const std::string& path) {
  TestRealm server(test_settings(), test_worlds(), 1, path);
  Client& ann = server.log_in("ann");
  EXPECT_THAT(ann.read(), testing::AllOf(HasSubstr("Crypt"), HasSubstr("Your turn.")));
  EXPECT_EQ(ann.ask("i"), "In your hand: long sword.\nYou carry: iron key.\n");
  EXPECT_THAT(ann.ask("k2"), HasSubstr("The ghost hits you"));
  Client& bob = server.log_in("bob");
  EXPECT_THAT(bob.read(), HasSubstr("You see: copper coin."));
  EXPECT_EQ(bob.ask("i"), "In your hand: plank.\n");
  EXPECT_THAT(bob.ask("south"), HasSubstr("Grass, and an echo."));
  EXPECT_EQ(server.realm.faults, 0);
}

std::string fixture(int version) {
  return read_file(source_path("tests/stores/version-" + std::to_string(version) + ".sqlite"));
}

TEST(Formats, AStoreOfEveryVersionOpensWholeAndAnOlderOneIsBackedUpFirst) {
  for (int version = 1; version <= mud::kStoreVersion; ++version) {
    SCOPED_TRACE(version);
    Scratch folder;
    const std::string path = folder.write("store.db", fixture(version));
    expect_all_there(path);
    const std::string backup = path + ".version-" + std::to_string(version);
    ASSERT_EQ(std::filesystem::exists(backup), version < mud::kStoreVersion);
    if (version < mud::kStoreVersion) {
      EXPECT_EQ(mud::Database(backup).integer("PRAGMA user_version"), version);
      expect_all_there(backup);
    }
  }
}

TEST(Formats, NamesOfVersionThreeKeepTheirAccountsAndTheirBans) {
  Scratch folder;
  const std::string path = folder.write("store.db", fixture(3));
  // As that version folded them, with no marks.
  for (const char* change :
       {"UPDATE accounts SET name = 'राम', folded_name = 'रम' WHERE name = 'Ann'",
        "UPDATE accounts SET name = 'かぎ', folded_name = 'かき' WHERE name = 'Bob'",
        "INSERT INTO sanctions VALUES (0, 'かき', 0, 'spam', 'Ann'), (0, '2001:db8::7', 0, 'bots', "
        "'Ann')"}) {
    mud::Database(path).run(change);
  }
  TestRealm server(test_settings(), test_worlds(), 1, path);
  EXPECT_EQ(server.log_in("राम").ask("i"), "In your hand: long sword.\nYou carry: iron key.\n");
  EXPECT_THAT(server.log_in("かぎ").read(), HasSubstr("You are banned"));
  EXPECT_THAT(server.log_in("かき").read(), HasSubstr("Grass"));
  EXPECT_EQ(server.connect("2001:db8::8").receiver, nullptr);
}

TEST(Formats, ACommandDoesNotMigrateUnderAnOlderServer) {
  Scratch folder;
  const std::string path = folder.write("store.db", fixture(1));
  const mud::ServerLock lock(path);
  EXPECT_THAT([&] { mud::Store{path}; },
              testing::ThrowsMessage<mud::StoreError>(HasSubstr("another server is using it")));
  EXPECT_EQ(read_file(path), fixture(1));
}

TEST(Formats, ADamagedStoreIsRefusedAndLeftUntouched) {
  Scratch folder;
  std::string bytes = fixture(1);
  bytes.replace(5UL * 4096, 4096, 4096, '\x7f');
  const std::string path = folder.write("store.db", bytes);
  EXPECT_THAT([&] { mud::Store(path, mud::Opener::Server); },
              testing::ThrowsMessage<mud::StoreError>(HasSubstr("it is damaged")));
  EXPECT_EQ(read_file(path), bytes);
}

TEST(Formats, AHandOverOfVersionOneIsReadWhole) {
  const std::string text = read_file(source_path("tests/stores/handover-1.jsonl"));
  for (const mud::HandOver& read :
       {mud::decode_handover(text), mud::decode_handover(encode(mud::decode_handover(text)))}) {
    EXPECT_EQ(read.lock, 3);
    EXPECT_EQ(read.listeners.at(0).setting, "127.0.0.1:4000");
    EXPECT_EQ(read.games.at(0).value, UINT64_MAX);
    EXPECT_EQ(read.lines.at(read.players.at(0).history.at(0)).text, "hello");
    EXPECT_EQ(read.players.at(0).account.role, mud::Role::Builder);
    const mud::HandedClient& client = read.clients.at(0);
    EXPECT_EQ(client.connection.output, std::string("a\0\r\n", 4));
    EXPECT_EQ(client.connection.telnet.lines.partial, "lo");
    EXPECT_EQ(client.connection.telnet.terminal.width, 100);
    EXPECT_EQ(client.session.trail, std::vector<std::string>{"password"});
    EXPECT_EQ(client.session.input.at(0).text, "north");
  }
  EXPECT_THROW(static_cast<void>(mud::decode_handover(R"({"version": 2})")), std::runtime_error);
}

}  // namespace
}  // namespace test
