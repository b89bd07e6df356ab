#include <gmock/gmock.h>

#include "mud/host/changes.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A cave in parts that can be left out or changed.
struct Cave {
  std::string game;
  std::string mouth = "Daylight.";
  std::string lamp = R"({"id": "lamp", "name": "lamp", "destination": "inventory", "damage": 1},)";
  std::string bat =
      R"({"id": "bat", "name": "bat", "stats": {"hp": 9, "damage": 1, "speed": -50}},)";
  bool has_depths = true;

  [[nodiscard]] world::Loaded load() const {
    const auto deep = [&](const std::string& json) { return has_depths ? json : ""; };
    return world::load_world(
        "cave",
        {{"cave.json",
          R"({"game": {)" + game + R"(}, "graph": [
      {"id": "mouth", "name": "Mouth", )" +
              deep(R"("down": "depths")") + "}," +
              deep(R"({"id": "depths", "name": "Depths", "up": "mouth"})") + R"(], "rooms": {
      "mouth": {"description": ")" +
              mouth + R"(", "items": [)" + lamp + R"(
        {"id": "key", "name": "key", "destination": "inventory", "triggers": [{"action": "use",
          "effect": {"addStatus": "turned", "duration": 5}}]}]},)" +
              deep(R"("depths": {"description": "Dark.", "npcs": [)" + bat + "]}") + "}}"}});
  }
};

/// Ann, who is a builder, and Bob at the mouth of the cave.
class Reload : public testing::Test {
 protected:
  Reload() {
    save();
    ann.type({"play cave"});
    bob.type({"join " + server.code_of("ann")});
  }

  void TearDown() override { EXPECT_EQ(server.core.env.metrics.faults, 0); }

  /// Returns what the builder is told.
  std::string apply(mud::Changes changes) {
    ann.read();
    bob.read();
    mud::apply_changes(server.core, std::move(changes));
    server.core.sessions.end_turn();
    return ann.read();
  }

  std::string save() { return apply({.worlds = {cave.load()}}); }

  void go(const char* direction) {
    ann.type({direction});
    bob.type({direction});
  }

  Cave cave;
  TestServer server;
  Client& ann = server.log_in("ann", mud::Role::Builder);
  Client& bob = server.log_in("bob");
};

TEST_F(Reload, NewTextAndThingsAreUsedAtOnceButNothingTakenComesAgain) {
  ann.type({"take lamp"});
  cave.mouth = "Dusk.";
  cave.lamp = R"({"id": "rope", "name": "rope"},)" + cave.lamp;
  EXPECT_EQ(save(),
            "[reload] cave is reloaded. Rooms: 2. Items: 3 (1 new, 0 gone). Creatures: 1.\n");
  EXPECT_EQ(bob.read(), "");
  EXPECT_THAT(bob.ask("look"), StartsWith("Mouth\nDusk.\nYou see: rope, key.\n"));
}

TEST_F(Reload, WoundsStayAndNothingDiesOfNewStats) {
  ann.type({"take lamp"});
  go("down");
  for (int round = 0; round < 4; ++round) {
    go("attack");
  }
  cave.bat = replaced(cave.bat, "9", "2");
  cave.game = R"("hero": {"stats": {"hp": 1}})";
  EXPECT_THAT(save(), Not(AnyOf(HasSubstr("dies"), HasSubstr("down"), HasSubstr("Defeat"))));
  EXPECT_EQ(ann.ask("x bat") + ann.ask("x bob"), "The bat has 1 of 2 hp.\nBob has 1 of 1 hp.\n");
}

TEST_F(Reload, ACreatureAlreadyKilledStaysDeadEvenIfItsRoomGoesAndComesBack) {
  cave.bat = replaced(cave.bat, "9", "1");
  save();
  ann.type({"take lamp"});
  go("down");
  go("attack");
  for (const bool has_depths : {false, true}) {
    cave.has_depths = has_depths;
    save();
  }
  go("down");
  EXPECT_THAT(ann.read(), AllOf(HasSubstr("Depths\n"), Not(HasSubstr("bat"))));
}

TEST_F(Reload, ARemovedRoomSendsItsHeroesAndWhatTheyDroppedToTheStart) {
  ann.type({"take lamp"});
  go("down");
  ann.type({"drop lamp", "attack"});
  cave.has_depths = false;
  save();
  EXPECT_EQ(
      bob.read(),
      "The place where you stood is no longer part of the world, and you are back at\nthe start.\n"
      "Mouth\nDaylight.\nYou see: key, lamp.\nAlso here: Ann.\n[ Exits: none ]\n");
  server.wait(seconds(50));
  EXPECT_EQ(bob.ask("flee"), "You are not in a fight.\n");
}

TEST_F(Reload, AnItemWithNoDefinitionIsHiddenAndComesBackWithIt) {
  ann.type({"take lamp"});
  const std::string lamp = std::exchange(cave.lamp, "");
  save();
  EXPECT_EQ(ann.ask("i"), "You are carrying nothing.\n");
  cave.lamp = lamp;
  save();
  EXPECT_EQ(ann.ask("i"), "You carry: lamp.\n");
  EXPECT_THAT(ann.ask("look"), HasSubstr("You see: key.\n"));
}

TEST_F(Reload, ARemovedCreatureLeavesItsFightWithoutHavingBeenKilled) {
  go("down");
  ann.type({"attack"});
  const std::string bat = std::exchange(cave.bat, "");
  EXPECT_THAT(save(), AllOf(HasSubstr("The fight is over.\n"), Not(HasSubstr("dies"))));
  cave.bat = bat;
  save();
  EXPECT_THAT(ann.ask("look"), HasSubstr("The bat is here.\n"));
}

TEST_F(Reload, ThreeOfThemLeaveTheSameVoteTheSameTurnAndOneTimer) {
  ann.type({"down"});
  for (int i = 0; i < 3; ++i) {
    save();
  }
  EXPECT_THAT(bob.ask("down"), HasSubstr("(2 of 2 needed)"));
  ann.type({"attack"});
  for (int i = 0; i < 3; ++i) {
    server.wait(seconds(9));
    save();
    EXPECT_EQ(bob.read(), "");
  }
  server.wait(seconds(3));
  EXPECT_THAT(bob.read(), StartsWith("Time is up, so your turn is played for you.\n"));
  server.wait(seconds(29));
  EXPECT_EQ(bob.read(), "");
}

TEST_F(Reload, AnErrorOrAnotherModeChangesNothing) {
  cave.mouth = "Dusk.";
  cave.game = R"("start": "moth")";
  EXPECT_THAT(save(), AllOf(StartsWith("cave.json:1:20: error: 'moth' names no node"),
                            HasSubstr("[reload] cave has errors, so nothing has changed.\n")));
  cave.game = R"("mode": "shared")";
  EXPECT_THAT(save(), StartsWith("[reload] cave has another mode"));
  EXPECT_THAT(bob.ask("look"), StartsWith("Mouth\nDaylight.\n"));
}

TEST_F(Reload, ARemovedWorldLetsItsGamesGoOnAndTheStartWorldStays) {
  EXPECT_EQ(apply({.removed = {"cave", "green"}}),
            "[reload] cave is removed. Games under way can finish.\n"
            "[reload] green is missing, but is the start world, so it stays as it was.\n");
  EXPECT_EQ(bob.ask("take key"), "You take the key.\n");
  EXPECT_THAT(server.log_in("cy").ask("play cave"), StartsWith("There is no adventure"));
  cave.mouth = "Dusk.";
  save();
  EXPECT_THAT(bob.ask("look"), StartsWith("Mouth\nDusk.\n"));
}

TEST_F(Reload, MessagesThatTheEngineCouldNotSayAreRefused) {
  Scratch folder;
  const auto with = [&](const std::string& json) {
    mud::Library edited = library();
    edited.languages.at("en").words.load(folder.write("edit.json", json));
    return apply({.library = std::move(edited)});
  };
  EXPECT_THAT(with(R"({"prompt": {"full": "<{mana}>"}})"), HasSubstr("prompt.full (en)"));
  EXPECT_EQ(with(R"({"inventory": {"empty": "Not a sausage."}})"),
            "[reload] The messages and help are reloaded.\n");
  EXPECT_EQ(bob.ask("i"), "Not a sausage.\n");
}

TEST_F(Reload, IsAVerbThatOnlyBuildersHave) {
  EXPECT_THAT(bob.ask("reload"), StartsWith("There is no command"));
  EXPECT_THAT(bob.ask("commands"), Not(HasSubstr("reload")));
  EXPECT_EQ(server.reloads, 0);
  EXPECT_EQ(server.log_in("ann").ask("rel"), "Reading every file again.\n");
  EXPECT_EQ(server.reloads, 1);
}

TEST(RandomReloads, DuringRandomPlayNeverFailOrCopyOrLoseAnItem) {
  const std::vector<std::string> lines{"down",
                                       "down",
                                       "up",
                                       "take all",
                                       "take lamp",
                                       "drop lamp",
                                       "give lamp bob",
                                       "give lamp ann",
                                       "attack",
                                       "attack bat with lamp",
                                       "use lamp on bat",
                                       "use key",
                                       "flee",
                                       "look",
                                       "x it",
                                       "party",
                                       "i",
                                       "assist ann"};
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const std::string mode =
        seed % 2 == 0 ? R"("mode": "shared", "respawn": {"seconds": 1000000},)" : "";
    const auto cave_with = [&](int hp) {
      return Cave{.game = mode + R"("hero": {"stats": {"hp": )" + std::to_string(hp) + "}},"};
    };
    TestServer server(test_settings(), {test_world("green"), cave_with(500).load().world}, seed);
    const std::vector<Client*> clients{&server.log_in("ann"), &server.log_in("bob")};
    clients[0]->type({"party create"});
    clients[1]->type({"join " + server.code_of("ann")});
    clients[0]->type({"play cave"});
    world::Dice dice{seed};
    for (int step = 0; step < 200; ++step) {
      clients[dice.below(2)]->type({lines[dice.below(lines.size())]});
      server.wait(seconds(dice.below(3)));
      if (dice.below(5) == 0) {
        Cave cave = cave_with(500 + static_cast<int>(dice.below(9)));
        cave.has_depths = dice.below(5) != 0;
        cave.lamp = dice.below(3) == 0 ? "" : cave.lamp;
        cave.bat = dice.below(4) == 0
                       ? ""
                       : replaced(cave.bat, "\"stats",
                                  dice.below(2) == 0 ? R"("aggressive": true, "stats)" : "\"stats");
        cave.game += dice.below(3) == 0 ? R"("round-seconds": 1)" : "";
        mud::apply_changes(server.core, {.worlds = {cave.load()}});
      }
      ASSERT_EQ(server.core.env.metrics.faults, 0) << seed << " " << step;
    }
    mud::apply_changes(server.core, {.worlds = {cave_with(500).load()}});
    const world::State state = server.core.players.find_connected("ann")->instance->state();
    std::size_t items = state.items_in(world::RoomId::of("mouth")).size() +
                        state.items_in(world::RoomId::of("depths")).size();
    for (const auto& [id, hero] : state.game.heroes) {
      items += hero.items.size();
    }
    EXPECT_EQ(items, 2U) << seed;
  }
}

}  // namespace
}  // namespace test
