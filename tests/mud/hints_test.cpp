#include <gmock/gmock.h>

#include <regex>

#include "tests/support/classics.h"
#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"
#include "world/analysis/nudge.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The key to the shed is in the yard, and so is a well that it can be thrown down.
WorldPointer locked_shed(const std::string& game = "") {
  return world_of(Farm{
      R"("win-condition": "rung")" + game,
      R"("exits": {"north": {"status": "locked", "key": "key"}}, "items": [{"id": "key", "name": "iron key", "destination": "inventory",
         "triggers": [{"action": "throw", "effect": {"remove": "self"}}]}])",
      R"("items": [{"id": "bell", "name": "bell", "triggers": [{"action": "ring", "effect": {"addStatus": "rung"}}]}])"}
                      .json());
}

struct Asking {
  explicit Asking(const WorldPointer& world)
      : server(test_settings(), {test_world("green"), world}) {
    ann.ask("play " + world->id);
  }

  TestServer server;
  Client& ann = server.log_in("ann", mud::Role::Player);
};

TEST(SolverHints, GetPlainerEachTimeAndAreMarkedInTheScores) {
  Asking game(locked_shed());
  Client& ann = game.ann;
  EXPECT_EQ(ann.ask("hint"),
            "There is something to be done here.\nFor a plainer hint, ask again: 'hint'\n");
  ann.ask("look");
  EXPECT_THAT(ann.ask("hint"), HasSubstr("Give some thought to this: iron key.\n"));
  EXPECT_EQ(ann.ask("hint"), "There is something to be done here.\nTry 'take iron key'.\n");
  ann.ask_each({"take key", "unlock north"});
  EXPECT_THAT(
      ann.ask("hint"),
      testing::StartsWith("The next thing to do is in another place: Shed.\nFor a plainer"));
  EXPECT_THAT(ann.ask("hint"), HasSubstr("The way there: north.\n"));
  ann.ask_each({"north", "ring bell"});
  EXPECT_THAT(ann.ask("scores inline"), HasSubstr("with 5 hints"));
}

TEST(SolverHints, TellAPartyThatCanNoLongerWin) {
  Asking game(locked_shed());
  game.ann.ask_each({"take key", "throw key"});
  EXPECT_THAT(game.ann.ask("hint"), testing::StartsWith("This adventure can no longer be won."));
}

TEST(SolverHints, GiveWayToTheWorldsOwn) {
  Asking game(locked_shed(
      R"(, "hints": [{"if": {"not": {"carries": "key"}}, "texts": ["Keys open doors."]}])"));
  EXPECT_EQ(game.ann.ask("hint"), "Keys open doors.\n");
  game.ann.ask("take key");
  EXPECT_THAT(game.ann.ask("hint"), HasSubstr("something to be done here"));
}

TEST(SolverHints, SayWhenItTakesAnotherPlayerAndWhenToSplitUp) {
  Asking game(
      world_of(Farm{R"("win-condition": [{"occupied": "yard"}, {"occupied": "shed"}])"}.json()));
  EXPECT_THAT(game.ann.ask("hint"), HasSubstr("cannot be won with those who are in it now"));
  game.server.log_in("bob", mud::Role::Player).ask("join " + game.server.code_of("ann"));
  EXPECT_THAT(game.ann.ask("hint"), HasSubstr("will have to split up"));
}

TEST(SolverHints, HoldUpNobodyAndSurviveWhateverHappensMeanwhile) {
  Asking game(locked_shed());
  Client& bob = game.server.log_in("bob", mud::Role::Player);
  bob.ask("join " + game.server.code_of("ann"));
  game.server.worker.holding = true;
  EXPECT_EQ(game.ann.ask("hint"), "");
  EXPECT_THAT(bob.ask("take key"), HasSubstr("You take the iron key."));
  bob.ask("hint");
  bob.drop();
  game.server.worker.release();
  EXPECT_THAT(game.ann.read(), HasSubstr("For a plainer hint"));
  game.server.worker.holding = false;
  game.ann.ask("unlock north");
  game.server.worker.refusing = true;
  EXPECT_THAT(game.ann.ask("hint"), HasSubstr("No hint can be worked out just now."));
}

TEST(SolverHints, AreLimitedForEachPlayerButNotWhenNothingHasChanged) {
  Asking game(locked_shed());
  for (int asked = 0; asked < 20; ++asked) {
    EXPECT_THAT(game.ann.ask("hint"), HasSubstr("something to be done"));
  }
  for (int asked = 0; asked < 9; ++asked) {
    EXPECT_THAT(game.ann.ask_each({"take key", "drop key", "hint"}),
                HasSubstr("something to be done"));
  }
  EXPECT_THAT(game.ann.ask_each({"take key", "hint"}), Not(HasSubstr("something to be done")));
}

/// Does just what the plainest hint says, until the adventure is over. False if it never is.
bool wins_by_hints(const WorldPointer& world, const std::string& language) {
  mud::Settings settings = test_settings();
  settings.of_features["limits.solver_hints_per_minute"] = 0;
  TestServer server(settings, {test_world("green"), world});
  Client& ann = server.log_in("ann", mud::Role::Player);
  ann.ask_each({"play " + world->id, "set language " + language});
  const mud::Catalogue& words = library().language(language).words;
  const auto pattern = [&](mud::Key key, const char* name) {
    return std::regex(words.say(key, {{name, mud::Text::literal("(.*)")}}).plain() + "\n");
  };
  const std::regex route = pattern(mud::Key{"nudge.route"}, "steps");
  const std::regex long_route = pattern(mud::Key{"nudge.long_route"}, "steps");
  const std::regex deed = pattern(mud::Key{"nudge.try"}, "command");
  const mud::Player& player = *server.core.players.find_named("ann");
  for (int deeds = 0; deeds < 400 && player.instance->world == world &&
                      player.instance->game.progress.outcome == world::Outcome::Undecided;
       ++deeds) {
    ann.ask_each({"hint", "hint"});
    const std::string hint = ann.ask("hint");
    std::smatch found;
    if (hint.find("First, win this fight") != std::string::npos) {
      ann.ask("attack");
    } else if (std::regex_search(hint, found, long_route) ||
               std::regex_search(hint, found, route)) {
      // It asks again in each room.
      ann.ask(found.str(1).substr(0, found.str(1).find(',')));
    } else if (std::regex_search(hint, found, deed)) {
      ann.ask(std::regex_replace(found.str(1), std::regex("'|\"|„|“|«|»"), ""));
    }
  }
  return player.instance->world != world ||
         player.instance->game.progress.outcome == world::Outcome::Victory;
}

TEST(SolverHints, LeadAllTheWayThroughAnAdventure) {
  for (const std::string file : {"barrow", "embassy", "clockworks"}) {
    EXPECT_TRUE(wins_by_hints(Classic{.file = file}.load(), "en")) << file;
  }
}

TEST(SolverHints, KeepToTheirCourse) {
  const WorldPointer world =
      world_of(Farm{R"("win-condition": [{"carries": "cup"}, {"carries": "jug"}])",
                    R"("items": [{"id": "cup", "name": "cup", "destination": "inventory"}])",
                    R"("items": [{"id": "jug", "name": "jug", "destination": "inventory"}])"}
                   .json());
  world::Game game = world::new_game(*world, 1);
  const world::Nudge first = nudge_for(*world, game);
  play(*world, game, {world::kLoneHero, world::order::Go{world::Direction::North}});
  EXPECT_NE(nudge_for(*world, game).room, first.room);
  EXPECT_EQ(nudge_for(*world, game, first).room, first.room);
}

TEST(SolverHints, GiveCommandsThatWorkInEachLanguage) {
  const WorldPointer world = world_of(Farm{
      R"("win-condition": ["fed", "paid", "stowed", "oiled"], "hero": {"gold": 5})",
      R"("items": [{"id": "box", "name": "box", "status": "closed", "contents": [{"id": "bun", "name": "bun", "destination": "inventory"}],
                    "triggers": [{"action": "put", "if": {"lies": "oil"}, "effect": {"addStatus": "stowed"}}]},
                   {"id": "oil", "name": "oil", "destination": "inventory", "triggers": [{"action": "use", "target": "box", "effect": {"addStatus": "oiled"}}]}])",
      R"("npcs": [{"id": "goat", "name": "goat", "peaceful": true, "triggers": [{"action": "give", "target": "bun", "effect": {"addStatus": "fed"}},
                  {"action": "pay", "if": {"number": 3}, "effect": {"addStatus": "paid"}}]}])"}
                                          .json());
  for (const std::string language : {"en", "de", "es", "bg"}) {
    EXPECT_TRUE(wins_by_hints(world, language)) << language;
  }
}

}  // namespace
}  // namespace test
