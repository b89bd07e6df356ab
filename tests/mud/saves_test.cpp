#include <gmock/gmock.h>

#include <optional>

#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Saves : public testing::Test {
 protected:
  Saves() { start(); }
  void TearDown() override { EXPECT_EQ(server->core.env.metrics.faults, 0); }

  void start(const std::vector<WorldPointer>& worlds = test_worlds()) {
    server.reset();
    server.emplace(test_settings(), worlds, ++seed, folder.path("store.db"));
  }

  /// Stops with no warning, a second after the last command.
  void crash(const std::vector<WorldPointer>& worlds = test_worlds()) {
    server->wait(seconds(1));
    EXPECT_EQ(server->core.env.metrics.faults, 0);
    start(worlds);
  }

  Client& log_in(const char* name) { return server->log_in(name); }
  mud::Database& database() { return server->store.database(); }

  Scratch folder;
  std::uint64_t seed = 0;
  std::optional<TestServer> server;
};

TEST_F(Saves, TheSharedWorldAndItsPartiesComeBack) {
  log_in("ann").type({"take key", "ring bell", "party create", "party mode leader"});
  const std::string code = server->code_of("ann");
  log_in("bob").type({"join " + code});
  log_in("cy").type({"take coin", "north", "quit"});
  crash();
  Client& bob = log_in("bob");
  EXPECT_THAT(
      bob.read(),
      EndsWith("Party code: " + code +
               "\nYou now lead the party.\nGreen\nGrass, and an echo.\nYou see: copper coin.\n"
               "Zoë is here.\nAlso here: Ann (disconnected).\n[ Exits: north down ]\n"));
  EXPECT_THAT(bob.ask("party"), HasSubstr("The party goes where its leader goes."));
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: gate key.\n");
  EXPECT_THAT(log_in("cy").read(), HasSubstr("\nField\n"));
}

TEST_F(Saves, AFightComesBackAtTheSameTurnAndWaitsTheFullTime) {
  Client& ann = log_in("ann");
  ann.type({"play keep", "take sword", "take key", "north", "use key", "north", "attack"});
  const std::string before = ann.ask("look") + ann.ask("x troll") + ann.ask("x me");
  crash();
  server->wait(seconds(500));
  Client& back = log_in("ann");
  EXPECT_EQ(back.ask("look") + back.ask("x troll") + back.ask("x me"), before);
  server->wait(seconds(29));
  EXPECT_EQ(back.read(), "");
  server->wait(seconds(1));
  EXPECT_THAT(back.read(), StartsWith("Time is up"));
}

TEST_F(Saves, AGuestIsGoneAfterACrashAndWhatTheyCarriedIsNot) {
  log_in("ann").type({"play keep"});
  server->connect().type(
      {"guest", "take key", "join " + server->code_of("ann"), "take sword", "east"});
  server->connect().type({"guest", "take coin", "party create"});
  crash();
  Client& ann = log_in("ann");
  EXPECT_THAT(ann.read(),
              AllOf(HasSubstr("torch on the wall, long sword."), Not(HasSubstr("Also here"))));
  ann.ask("leave");
  EXPECT_THAT(ann.ask("y"), AllOf(HasSubstr("copper coin (x2)"), HasSubstr("gate key")));
}

TEST_F(Saves, ACodeFindsAnAdventureThatIsOnlyOnDiskButNotOneThatHasEnded) {
  log_in("ann").type({"play keep", "north"});
  log_in("cy").type({"play keep"});
  const std::string code = server->code_of("ann");
  const std::string ended = server->code_of("cy");
  server->wait(seconds(1));
  Client& cy = log_in("cy");
  cy.type({"leave", "y"});
  EXPECT_THAT(cy.ask("join " + ended), StartsWith("No party has that code."));
  crash();
  EXPECT_THAT(log_in("cy").read(), HasSubstr("\nGreen\n"));
  EXPECT_THAT(log_in("bob").ask("join " + code), HasSubstr("Also here: Ann (disconnected)."));
}

TEST_F(Saves, AJumpOfTheDateExpiresNothingButTwoWeeksOfRunningDo) {
  constexpr std::int64_t kDay = 86'400;
  std::int64_t today = 20'000 * kDay;
  const auto restart = [&] {
    crash();
    server->core.env.clock.calendar = [&] { return today; };
    server->wait(seconds(1));
  };
  restart();
  log_in("ann").type({"play keep", "north", "quit"});
  today += 20 * kDay;
  EXPECT_EQ(server->core.env.clock.unix_time(), today);
  server->wait(std::chrono::hours(2));
  restart();
  Client& ann = log_in("ann");
  EXPECT_THAT(ann.read(), HasSubstr("\nHall\n"));
  ann.type({"quit"});
  server->wait(std::chrono::hours(15 * 24));
  EXPECT_THAT(log_in("ann").read(), HasSubstr("\nGreen\n"));
  server->core.env.clock.calendar = nullptr;
}

TEST_F(Saves, AreFittedToFilesThatChangedWhileTheServerWasDown) {
  log_in("ann").type({"take key", "north"});
  std::string json = read_file(source_path("tests/worlds/green.json"));
  json = replaced(json, R"("id": "key")", R"("id": "key2")");
  while (json.find("\"field\"") != std::string::npos) {
    json = replaced(json, "\"field\"", "\"meadow\"");
  }
  crash({world::load_world("green", {{"green.json", json}}).world});
  Client& ann = log_in("ann");
  EXPECT_THAT(ann.read(), HasSubstr("\nGreen\n"));
  EXPECT_EQ(ann.ask("i"), "You are carrying nothing.\n");
  crash();
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: gate key.\n");
}

TEST_F(Saves, ADamagedGameIsSetAsideAndTheRestOpen) {
  log_in("ann").type({"take key", "play keep", "take sword"});
  log_in("bob").type({"play keep", "take club"});
  server->wait(seconds(1));
  database().run(
      "UPDATE parts SET json = '{\"items\": 7}' WHERE playing AND id = (SELECT id FROM accounts "
      "WHERE name = 'Ann')");
  crash();
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: gate key.\n");
  EXPECT_EQ(log_in("bob").ask("i"), "You carry: club.\n");
  EXPECT_EQ(
      database().integer(
          "SELECT count(DISTINCT game) FROM parts JOIN games ON games.id = game WHERE damaged"),
      1);
}

TEST_F(Saves, SoIsOneWhosePartsAreEachSoundButDoNotFitTogether) {
  log_in("ann").type({"take key", "play keep", "take sword"});
  server->wait(seconds(1));
  database().run("UPDATE parts SET json = json_remove(json, '$.members') WHERE kind = 3");
  crash();
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: gate key.\n");
  EXPECT_EQ(database().integer("SELECT count(*) FROM games WHERE damaged AND NOT shared"), 1);
}

TEST_F(Saves, SaveAndQuitAreConfirmedOnlyOnceOnDisk) {
  Client& ann = log_in("ann");
  for (const auto& [verb, reply] :
       {std::pair("save", "Saved.\n"), std::pair("quit", "Saved.\nGoodbye.\n")}) {
    ann.type({"take coin"});
    server->worker.holding = true;
    EXPECT_EQ(ann.ask(verb), "");
    server->worker.release();
    EXPECT_EQ(ann.read(), reply);
  }
  start();
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: copper coin (x2).\n");
}

TEST_F(Saves, AFailingDiskStopsNoPlayAndLosesNothingOnceItMends) {
  Client& ann = log_in("ann");
  server->core.players.find_connected("ann")->role = mud::Role::Admin;
  database().run("PRAGMA query_only = ON");
  EXPECT_EQ(ann.ask("take key"), "You take the gate key.\n");
  EXPECT_EQ(ann.ask("save"),
            "[server] Games are not being saved. The log has the cause.\n"
            "Saving failed: the server cannot write to its disk. It will keep trying.\n");
  server->wait(seconds(10));
  database().run("PRAGMA query_only = OFF");
  server->wait(seconds(2));
  EXPECT_EQ(ann.read(), "[server] Saving works again.\n");
  crash();
  EXPECT_EQ(log_in("ann").ask("i"), "You carry: gate key.\n");
}

TEST_F(Saves, LookingAndTalkingWriteNothing) {
  Client& ann = log_in("ann");
  server->wait(seconds(1));
  const std::int64_t before = database().integer("SELECT total_changes()");
  ann.type({"look", "x bell", "say hello", "i"});
  server->wait(seconds(50));
  EXPECT_EQ(database().integer("SELECT total_changes()"), before);
}

TEST_F(Saves, RandomPlayThroughCrashesAlwaysOpensWhole) {
  const std::vector<const char*> names{"ann", "bob", "cy"};
  const std::vector<std::string> lines{"play keep",
                                       "play pit",
                                       "play green",
                                       "leave",
                                       "n",
                                       "n",
                                       "d",
                                       "e",
                                       "w",
                                       "s",
                                       "take all",
                                       "drop all",
                                       "attack",
                                       "move rug",
                                       "flee",
                                       "party create",
                                       "party kick bob",
                                       "follow ann",
                                       "quit",
                                       "join",
                                       "join",
                                       "join"};
  world::Dice dice{1};
  for (int life = 0; life < 25; ++life) {
    std::vector<Client*> clients(names.size() + 1);
    for (int step = 0; step < 60; ++step) {
      const std::size_t who = dice.below(clients.size());
      if (clients[who] == nullptr || clients[who]->receiver == nullptr) {
        clients[who] = who < names.size() ? &log_in(names[who]) : &server->connect();
        clients[who]->type({"guest"});
      }
      const std::string& line = lines[dice.below(lines.size())];
      clients[who]->type(
          {line == "join" ? "join " + server->code_of(names[dice.below(names.size())]) : line});
      server->wait(std::chrono::milliseconds(dice.below(20) == 0 ? 130000 : dice.below(200)));
    }
    ASSERT_EQ(server->core.env.metrics.faults, 0) << life;
    start();
    ASSERT_EQ(database().integer("SELECT count(*) - count(DISTINCT id) FROM parts WHERE playing"),
              0)
        << life;
  }
  EXPECT_EQ(database().integer("SELECT count(*) FROM games WHERE damaged"), 0);
}

TEST(SaveBatches, GoEarlyOnceTheyAreLarge) {
  test::TestServer server;
  const auto parts_after = [&](int more_guests) {
    for (; more_guests > 0; --more_guests) {
      server.connect().type({"guest"});
    }
    return server.store.database().integer("SELECT count(*) FROM parts");
  };
  EXPECT_EQ(parts_after(50), 0);
  EXPECT_GE(parts_after(60), 100);
}

}  // namespace
}  // namespace test
