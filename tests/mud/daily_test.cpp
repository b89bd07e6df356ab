#include "mud/features/daily/daily.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "mud/cli/settings_table.h"
#include "mud/host/handover.h"
#include "mud/host/takeover.h"
#include "mud/realm/recording.h"
#include "mud/session/session.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kQuay = R"({
  "game": {"mode": "shared", "triggers": [{"action": "won", "world": "daily", "effect": {"gold": 7}}]},
  "graph": [{"id": "quay", "name": "Quay", "down": {"play": "daily"}}],
  "rooms": {"quay": {"description": "Wet.", "triggers": [
    {"action": "row", "effect": {"play": "daily"}},
    {"action": "boast", "if": {"won": "daily", "count": 2}, "effect": {"tell": "Twice."}, "fail": "No."}]}}
})";

/// It is won by `north` and `finish`.
constexpr const char* kMaze = R"({
  "game": {"title": "TITLE", "win-condition": "done", "lose-condition": "lost",
           "hints": [{"texts": ["Go north.", "Then finish."]}]},
  "graph": [{"id": "porch", "name": "Porch of TITLE", "north": "vault"},
            {"id": "vault", "name": "Vault", "south": "porch"}],
  "rooms": {"porch": {"description": "Cold."}, "vault": {"description": "Colder.", "triggers": [
    {"action": "mark", "effect": {"checkpoint": "Vault"}},
    {"action": "fail", "effect": {"addStatus": "lost"}},
    {"action": "finish", "effect": {"addStatus": "done"}}]}}
})";

WorldPointer maze_called(const std::string& id, const std::string& title) {
  return world::load_world(id, {{"w.json", replaced(kMaze, "TITLE", title)}}).world;
}

/// Its generator never gives the same twice: "Maze 1", then "Maze 2".
class DailyAdventure : public testing::Test {
 protected:
  DailyAdventure() { start(); }
  void TearDown() override { EXPECT_EQ(server->core.env.metrics.faults, 0); }

  void start(bool loads_games = true) {
    server.reset();
    server = std::make_unique<TestServer>(settings, worlds, ++starts, folder.path("store.db"),
                                          mud::all_features(), loads_games);
    server->core.env.clock.calendar = [this] { return date; };
    server->core.workshop.generate = [this](const std::string& id, std::uint64_t seed, int rooms,
                                            const mud::Workshop::Generated& done) {
      seeds.push_back(seed);
      rooms_asked = rooms;
      const std::string title = "Maze " + std::to_string(seeds.size());
      const std::string text = replaced(replaced(kMaze, "TITLE", title), "TITLE", title);
      const auto report = [=, this](const std::exception_ptr& /*failure*/) {
        done(error.empty() ? world::load_world(id, {{"w.json", text}}) : world::Loaded(), error);
      };
      EXPECT_TRUE(generator.post([] {}, report));
    };
  }

  void restart() {
    server->core.sessions.hang_up_all();
    server->core.saver.write_now();
    start();
  }

  Client& player(const std::string& name, mud::Role role = mud::Role::Player) {
    Client& client = server->log_in(name, role);
    client.ask("set width 1000");
    return client;
  }

  void next_day() { date += 24L * 60 * 60; }
  static std::string win(Client& client) { return client.ask_each({"north", "finish"}); }
  static std::string play_and_win(Client& client) {
    return client.ask_each({"play daily", "north", "finish"});
  }
  std::int64_t count(const char* sql) { return server->store.database().integer(sql); }

  Scratch folder;
  mud::Settings settings = test_settings();
  std::vector<WorldPointer> worlds{world::load_world("quay", {{"quay.json", kQuay}}).world};
  std::int64_t date = 1'801'439'999;  // 2027-01-31 23:59:59 UTC
  std::uint64_t starts = 0;
  TestWorker generator;
  std::string error;
  std::vector<std::uint64_t> seeds;
  int rooms_asked = 0;
  std::unique_ptr<TestServer> server;
};

TEST_F(DailyAdventure, IsListedWithoutBeingMadeAndThenMadeOnceForAll) {
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask("adventures"), HasSubstr("'play daily': The day's adventure\n"));
  EXPECT_EQ(ann.ask("scores"), "The day's adventure (2027-01-31): not yet won.\n");
  EXPECT_THAT(ann.ask("play daliy"), HasSubstr("Did you mean 'play daily'?"));
  EXPECT_THAT(ann.gmcp({R"(Core.Supports.Set ["Game 1", "Play 1"])"}),
              testing::Contains(HasSubstr(R"({"id":"daily","title":"The day's adventure")")));
  EXPECT_TRUE(seeds.empty());
  EXPECT_THAT(ann.ask("play daily"), HasSubstr("You set out for Maze 1."));
  EXPECT_THAT(player("bob").ask("down"), HasSubstr("You set out for Maze 1."));
  EXPECT_THAT(player("cat").ask("row"), HasSubstr("You set out for Maze 1."));
  EXPECT_EQ(rooms_asked, 20);
}

TEST_F(DailyAdventure, AllWhoAskWhileItIsBeingMadeWaitForTheSameOne) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  Client& cat = player("cat");
  Client& dan = player("dan");
  ann.type({"party create"});
  dan.type({"join " + server->code_of("ann")});
  generator.holding = true;
  EXPECT_EQ(ann.ask_each({"play daily", "say here"}),
            "The day's adventure is being made. One moment.\n");
  cat.type({"play daily"});
  bob.type({"down", "north"});
  dan.type({"down"});
  cat.drop();
  generator.release();
  EXPECT_THAT(ann.read(), testing::ContainsRegex("Porch of Maze 1.*You say, \"here\""));
  EXPECT_THAT(bob.read(), AllOf(HasSubstr("Porch of Maze 1"), HasSubstr("Colder.")));
  EXPECT_THAT(dan.read(), AllOf(HasSubstr("Porch of Maze 1"), Not(HasSubstr("already"))));
  EXPECT_THAT(player("cat").ask("look"), HasSubstr("Quay"));
  EXPECT_EQ(seeds.size(), 1);
  EXPECT_EQ(server->core.instances.count(), 3);
}

TEST_F(DailyAdventure, AFailureIsToldAndTriedAgainAMinuteLaterWithAnotherSeed) {
  Client& ann = player("ann");
  error = "no themes";
  EXPECT_THAT(ann.ask("play daily"), HasSubstr("could not be made"));
  error.clear();
  EXPECT_EQ(ann.ask("play daily"),
            "The day's adventure could not be made. Try again in a minute.\n");
  EXPECT_EQ(ann.ask("down"), "That way is closed for now.\n");
  server->wait(mud::Daily::kBetweenTries);
  EXPECT_THAT(ann.ask("play daily"), HasSubstr("Maze 2"));
  EXPECT_NE(seeds.at(0), seeds.at(1));
}

TEST_F(DailyAdventure, ItsSeedComesFromTheDateAndTheStoresSecret) {
  player("ann").type({"play daily"});
  start();  // A crash, before anything was saved.
  player("ann").type({"play daily"});
  next_day();
  player("bob").type({"play daily"});
  server->store.database().run("UPDATE daily_secret SET secret = 'other'");
  start();
  player("cat").type({"play daily"});
  ASSERT_EQ(seeds.size(), 4);
  EXPECT_EQ(seeds[0], seeds[1]);
  EXPECT_NE(seeds[1], seeds[2]);
  EXPECT_NE(seeds[2], seeds[3]);
}

TEST_F(DailyAdventure, AGameOutlastsMidnightAndItsWinCountsForItsOwnDay) {
  Client& ann = player("ann");
  ann.type({"play daily"});
  ++date;
  Client& bob = player("bob");
  EXPECT_THAT(bob.ask("play daily"), HasSubstr("Maze 2"));
  win(ann);
  EXPECT_EQ(ann.ask("scores daily"), "Maze 2 (2027-02-01): not yet won.\n");
  for (const char* line :
       {"scores daily yesterday", "scores daily 2027-01-31", "scores daily/2027-01-31"}) {
    EXPECT_EQ(ann.ask(line), "Maze 1 (2027-01-31)\n  1. Ann, in time 1\n");
  }
  EXPECT_THAT(ann.ask("scores daily soon"), HasSubstr("There is no adventure"));
  EXPECT_EQ(ann.ask("boast"), "No.\n");
  play_and_win(ann);
  EXPECT_EQ(ann.ask_each({"boast", "gold"}), "Twice.\nYou have 14 gold.\n");
}

TEST_F(DailyAdventure, ARestartWithAnotherGeneratorChangesNeitherTheDayNorAnyGame) {
  player("ann").type({"play daily"});
  player("bob").type({"play daily", "north", "park"});
  player("cat").type({"play daily", "north", "mark", "fail"});
  restart();
  EXPECT_THAT(player("dan").ask("play daily"), HasSubstr("Maze 1"));
  next_day();
  restart();
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask("look"), HasSubstr("Porch of Maze 1"));
  win(ann);
  for (const char* name : {"bob", "cat"}) {
    EXPECT_THAT(player(name).ask_each({"resume daily", "finish"}),
                HasSubstr("You go back to Maze 1."));
  }
  EXPECT_THAT(ann.ask("scores daily yesterday"), HasSubstr("3. Cat"));
  EXPECT_EQ(seeds.size(), 1);
}

TEST_F(DailyAdventure, ARestartInPlaceKeepsTheGameAndWhoHasPlayed) {
  Client& ann = player("ann");
  ann.type({"play daily", "north", "leave", "y", "play daily"});
  server->core.saver.write_now();
  mud::HandOver handover = pack_server(server->core);
  handover.clients.push_back({{}, static_cast<mud::Session*>(ann.receiver)->state()});
  next_day();
  start(false);
  Client& again = server->resume(handover);
  EXPECT_THAT(again.ask("look"), HasSubstr("Porch of Maze 1"));
  EXPECT_THAT(win(again), HasSubstr("not ranked"));
}

TEST_F(DailyAdventure, OnlyAFirstGameIsRankedAndOnlyAFirstWinRewarded) {
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask_each({"play daily", "leave", "y", "play daily"}), Not(HasSubstr("practice")));
  ann.type({"north", "south"});
  win(ann);
  restart();
  Client& back = player("ann");
  EXPECT_THAT(play_and_win(back), AllOf(HasSubstr("for practice"), HasSubstr("not ranked"),
                                        HasSubstr("earns nothing more")));
  EXPECT_EQ(back.ask("gold"), "You have 7 gold.\n");

  Client& bob = player("bob");
  bob.type({"play daily", "party mode leader"});
  back.type({"join " + server->code_of("bob")});
  EXPECT_THAT(bob.read(), HasSubstr("Ann has played this adventure before"));
  EXPECT_THAT(win(bob), HasSubstr("not ranked"));
  EXPECT_EQ(bob.ask("gold"), "You have 7 gold.\n");

  // The first is parked while a second is scouted.
  Client& cat = player("cat");
  cat.type({"play daily", "north", "park", "play daily", "north", "leave", "y"});
  EXPECT_THAT(cat.ask_each({"resume", "finish"}), HasSubstr("not ranked"));
  EXPECT_EQ(cat.ask("scores daily"), "Maze 1 (2027-01-31)\n  1. Ann, in time 3\n");
}

TEST_F(DailyAdventure, HintsAreMarkedEvenAfterAReturnToACheckpoint) {
  Client& ann = player("ann");
  ann.type({"play daily", "hint", "north", "finish"});
  play_and_win(player("bob"));
  Client& cat = player("cat");
  cat.gmcp({R"(Core.Supports.Set ["Play 1"])"});
  cat.type({"play daily", "north", "mark", "hint", "hint", "fail", "resume", "finish"});
  EXPECT_THAT(cat.gmcp(),
              testing::Contains(AllOf(HasSubstr("Play.Score"), HasSubstr(R"("hints":2)"))));
  EXPECT_THAT(ann.ask("scores daily"),
              AllOf(HasSubstr("  1. Bob, in time 1\n  2. Ann, in time 1, with 1 hint\n  3. Cat"),
                    testing::EndsWith(", with 2 hints\n")));
}

TEST_F(DailyAdventure, AGuestIsRankedOnlyAfterRegistering) {
  Client& guest = server->connect();
  EXPECT_THAT(guest.ask_each({"guest", "play daily", "north", "finish"}), HasSubstr("not ranked"));
  Client& other = server->connect();
  other.type({"guest", "play daily", "north", "register Eve", TestServer::kPassword,
              TestServer::kPassword, "finish"});
  EXPECT_EQ(other.ask("scores daily"), "Maze 1 (2027-01-31)\n  1. Eve, in time 1\n");
}

TEST_F(DailyAdventure, GoingOnWithACopyOfAParkedGameIsStillAFirstGame) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"play daily", "party mode leader"});
  bob.type({"join " + server->code_of("ann")});
  ann.type({"north", "park"});
  bob.type({"leave"});
  ann.type({"resume", "y", "finish"});
  bob.type({"resume", "y", "finish"});
  EXPECT_THAT(ann.ask("scores daily"), AllOf(HasSubstr("1. Ann,"), HasSubstr("2. Bob,")));
}

TEST_F(DailyAdventure, AnOldDayIsDeletedOnceNoGameNeedsIt) {
  Client& bob = player("bob");
  bob.type({"play daily", "north", "park"});
  Client& ann = player("ann");
  for (int day = 0; day < 10; ++day, next_day()) {
    play_and_win(ann);
  }
  const auto days_kept = [&] {
    for (int half_hours = 0; half_hours < 3; ++half_hours) {
      server->wait(std::chrono::minutes(30));
      bob.type({"look"});
    }
    const std::int64_t days = count("SELECT count(DISTINCT world) FROM sources");
    EXPECT_EQ(count("SELECT count(DISTINCT world) FROM scores"), days);
    EXPECT_EQ(count("SELECT count(DISTINCT world) FROM daily_attempts"), days);
    EXPECT_EQ(server->core.worlds.editions.size(), days);
    return days;
  };
  EXPECT_EQ(days_kept(), 8);
  EXPECT_THAT(bob.ask_each({"resume", "finish"}), HasSubstr("You go back to Maze 1."));
  EXPECT_EQ(days_kept(), 7);
  EXPECT_THAT(bob.ask("scores daily 2027-02-03"), HasSubstr("1. Ann"));
}

TEST_F(DailyAdventure, CanBeTurnedOffWhileItsGamesGoOn) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"play daily"});
  mud::Settings& live = server->core.env.settings;
  live.bundled_worlds = false;
  EXPECT_EQ(bob.ask("adventures"), "This server has no adventures.\n");
  set_setting(live, "worlds.daily", "on", "");
  EXPECT_THAT(bob.ask("adventures"), HasSubstr("play daily"));
  live.bundled_worlds = true;
  set_setting(live, "worlds.daily", "off", "");
  EXPECT_EQ(get_setting(live, "worlds.daily"), "off");
  EXPECT_THROW(set_setting(live, "worlds.daily", "2", ""), std::invalid_argument);
  EXPECT_THAT(bob.ask("play daily"), HasSubstr("There is no adventure"));
  EXPECT_EQ(bob.ask("down"), "That way is closed for now.\n");
  win(ann);
  EXPECT_THAT(ann.ask("scores daily today"), HasSubstr("1. Ann"));
}

TEST_F(DailyAdventure, TakesNeitherAnIdNorAnAbbreviationFromTheOperatorsWorlds) {
  worlds.push_back(maze_called("dam", "Weir"));
  restart();
  EXPECT_THAT(player("ann").ask("play da"), HasSubstr("You set out for Weir."));
  worlds.push_back(maze_called("daily", "Chores"));
  restart();
  Client& bob = player("bob");
  EXPECT_THAT(bob.ask("adventures"), Not(HasSubstr("day's")));
  bob.type({"down", "north", "south"});
  win(bob);
  play_and_win(bob);
  EXPECT_EQ(bob.ask_each({"scores daily", "gold"}),
            "Chores\n  1. Bob, in time 1\nYou have 14 gold.\n");
  EXPECT_TRUE(seeds.empty());
}

TEST_F(DailyAdventure, CannotBeEditedOrReplacedByABuilder) {
  Client& ann = player("ann", mud::Role::Builder);
  EXPECT_THAT(ann.ask("create adventure Daily"), HasSubstr("is taken"));
  ann.type({"play daily"});
  for (const char* line : {"dig east Shed", "describe Warm.", "edit here"}) {
    EXPECT_THAT(ann.ask(line), HasSubstr("is generated, and cannot be edited")) << line;
  }
}

TEST_F(DailyAdventure, ARecordingHoldsItsWorld) {
  server->core.env.settings.recordings = folder.path("recordings");
  play_and_win(player("ann"));
  server->core.recorder.write_now();
  const std::string text =
      read_file(std::filesystem::directory_iterator(folder.path("recordings"))->path());
  const mud::RecordingHead head = mud::decode_head(text.substr(0, text.find('\n')));
  EXPECT_EQ(world::load_world(head.world, head.files).world->fingerprint, head.fingerprint);
}

}  // namespace
}  // namespace test
