#include <gmock/gmock.h>

#include <filesystem>

#include "mud/host/handover.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using testing::HasSubstr;

/// What tests/stores/write has played.
void expect_all_there(const std::string& path) {
  TestServer server(test_settings(), test_worlds(), 1, path);
  Client& ann = server.log_in("ann");
  EXPECT_THAT(ann.read(), testing::AllOf(HasSubstr("Crypt"), HasSubstr("Your turn.")));
  EXPECT_EQ(ann.ask("i"), "In your hand: long sword.\nYou carry: iron key.\n");
  EXPECT_THAT(ann.ask("k2"), HasSubstr("The ghost hits you"));
  Client& bob = server.log_in("bob");
  EXPECT_THAT(bob.read(), HasSubstr("You see: copper coin."));
  EXPECT_EQ(bob.ask("i"), "In your hand: plank.\n");
  EXPECT_THAT(bob.ask("south"), HasSubstr("Grass, and an echo."));
  EXPECT_EQ(server.core.env.metrics.faults, 0);
}

std::string fixture(int version) {
  return read_file(source_path("tests/stores/version-" + std::to_string(version) + ".sqlite"));
}

TEST(Formats, AStoreOfEveryVersionOpensWholeAndAnOlderOneIsBackedUpFirst) {
  for (int version = mud::kOldestStoreVersion; version <= mud::kStoreVersion; ++version) {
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

TEST(Formats, TheVariantsOfVersionThreeGetTheirNamesAndADamagedPartIsLeft) {
  Scratch folder;
  const std::string path = folder.write("store.db", fixture(3));
  const char* numbered = R"(SELECT count(*) FROM parts WHERE json GLOB '*":[[][0-9],[{0-9]*')";
  ASSERT_GT(mud::Database(path).integer(numbered), 0);
  mud::Database(path).run("INSERT INTO parts SELECT min(id), 2, 99, '{\"loose\":', 0 FROM games");
  mud::Store store(path);
  EXPECT_EQ(store.database().integer(numbered), 0);
  EXPECT_GT(
      store.database().integer(R"(SELECT count(*) FROM parts WHERE instr(json, '"who":["hero",'))"),
      0);
  EXPECT_EQ(store.database().integer("SELECT length(json) FROM parts WHERE id = 99"), 9);
}

TEST(Formats, TheFeaturesKeepWhatVersionThreeHadInTheirTables) {
  Scratch folder;
  const std::string path = folder.write("store.db", fixture(3));
  mud::Database(path).run("INSERT INTO scores VALUES ('keep', 'Ann, Bob', 17, 0)");
  mud::Database(path).run("INSERT INTO bugs VALUES (1, 0, 'Bob', 'green/green', 'A wet bell.')");
  TestServer server(test_settings(), test_worlds(), 1, path);
  Client& cy = server.log_in("cy", mud::Role::Admin);
  EXPECT_THAT(cy.ask("scores keep"), HasSubstr("Ann, Bob"));
  EXPECT_THAT(cy.ask("bugs"), HasSubstr("A wet bell."));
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
  TestServer server(test_settings(), test_worlds(), 1, path);
  EXPECT_EQ(server.log_in("राम").ask("i"), "In your hand: long sword.\nYou carry: iron key.\n");
  EXPECT_THAT(server.log_in("かぎ").read(), HasSubstr("You are banned"));
  EXPECT_THAT(server.log_in("かき").read(), HasSubstr("Grass"));
  EXPECT_EQ(server.connect("2001:db8::8").receiver, nullptr);
}

TEST(Formats, ACommandDoesNotMigrateUnderAnOlderServer) {
  Scratch folder;
  const std::string path = folder.write("store.db", fixture(3));
  const mud::ServerLock lock(path);
  EXPECT_THAT([&] { mud::Store{path}; },
              testing::ThrowsMessage<mud::StoreError>(HasSubstr("another server is using it")));
  EXPECT_EQ(read_file(path), fixture(3));
}

TEST(Formats, ADamagedStoreIsRefusedAndLeftUntouched) {
  Scratch folder;
  std::string bytes = fixture(3);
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
    EXPECT_THAT(read.features.at("chat").at(0).text, HasSubstr("hello"));
    EXPECT_EQ(read.players.at(0).account.role, mud::Role::Builder);
    const mud::HandedClient& client = read.clients.at(0);
    EXPECT_EQ(client.connection.output, std::string("a\0\r\n", 4));
    EXPECT_EQ(client.connection.telnet.lines.partial, "lo");
    EXPECT_EQ(client.connection.telnet.terminal.width, 100);
    EXPECT_EQ(client.session.screens.size(), 1U);
    EXPECT_EQ(client.session.input.at(0).text, "north");
  }
  EXPECT_THROW(static_cast<void>(mud::decode_handover(R"({"version": 3})")), std::runtime_error);
}

}  // namespace
}  // namespace test
