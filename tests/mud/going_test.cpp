// Routes, and the words for ways.

#include <gmock/gmock.h>

#include "tests/support/farm.h"

namespace test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// A street of four rooms running south, with a lane, a house and its attic off the last.
std::string city(const std::string& game = kShared, const std::string& market = "") {
  return R"({"game": {)" + game + R"(}, "graph": [
    {"id": "gate", "name": "North Gate", "south": "high"},
    {"id": "high", "name": "High Street", "north": "gate", "south": "market"},
    {"id": "market", "name": "Market", "north": "high", "south": "low"},
    {"id": "low", "name": "Low Street", "north": "market", "west": "lane", "east": "house"},
    {"id": "lane", "name": "Lane", "east": "low", "north": "vault"},
    {"id": "vault", "name": "Vault", "south": "lane"},
    {"id": "house", "name": "House", "west": "low", "up": "attic"},
    {"id": "attic", "name": "Attic", "down": "house"}],
  "rooms": {"gate": {"description": "."}, "attic": {"description": "."}, "vault": {"description": "."},
    "high": {"description": ".", "npcs": [{"id": "cat", "name": "cat"}],
             "items": [{"id": "key", "name": "iron key", "destination": "inventory"}]},
    "market": {"description": ".", )" +
         market + R"(},
    "low": {"description": ".", "exits": {"east": {"keywords": ["in"]}}},
    "lane": {"description": ".", "exits": {"north": {"name": "steel door", "status": "locked", "key": "key"}}},
    "house": {"description": ".", "items": [{"id": "ladder", "name": "ladder", "scenery": true}]}}})";
}

TEST(Steps, PassThingsAndCreaturesInACity) {
  Farmed farm(city());
  EXPECT_THAT(farm.ann.ask("3s"), StartsWith("You go 3 south.\nLow Street\n"));
  EXPECT_THAT(farm.ann.ask("north 3"), StartsWith("You go 3 north.\nNorth Gate\n"));
  EXPECT_THAT(farm.ann.ask("go south 2;2n"), StartsWith("You go 2 south.\n"));
  EXPECT_THAT(farm.ann.ask("3se"), StartsWith("You can't go that way."));
  EXPECT_THAT(farm.ann.ask("3s1eu"), StartsWith("You go 3 south, 1 east, 1 up.\nAttic\n"));
  EXPECT_EQ(farm.ann.ask("21n"), "One move can be from 1 to 20 steps.\n");
  EXPECT_EQ(farm.ann.ask("20n20s20n20s20n20s"), "A route can be at most 100 steps.\n");
}

TEST(Steps, CanBeGivenInWords) {
  Farmed farm(city());
  EXPECT_THAT(farm.ann.ask("walk three steps south"), StartsWith("You go 3 south.\nLow Street\n"));
  EXPECT_THAT(farm.ann.ask("go two paces to the north"), StartsWith("You go 2 north.\n"));
  EXPECT_THAT(farm.ann.ask("go two steps south and then one step west"),
              StartsWith("You go 2 south, 1 west.\nLane\n"));
}

/// The hero stands between two doors, with a rat and a gem to the east.
constexpr const char* kPit = R"({"game": {"start": "middle"}, "levels": {"pit": {
  "name": "Pit", "description": "Dry.", "rows": ["############", "#.+.M..rg+.#", "############"],
  "legend": {"M": {"id": "middle"},
    "g": {"items": [{"id": "gem", "name": "gem", "destination": "inventory"}]},
    "r": {"npcs": [{"id": "rat", "name": "tithe rat", "details": "It is fat. It bites.",
                    "stats": {"hp": 99}}]}}}}})";

TEST(ThingsInSight, AreFetchedButACreatureIsLookedAtFromAfar) {
  Farmed farm(kPit);
  EXPECT_EQ(farm.ann.ask("look at the rat"),
            "It is fat.\nThe tithe rat is out of reach: 3 east.\n");
  EXPECT_THAT(farm.ann.ask("open the door"),
              AllOf(StartsWith("Pit\n"), EndsWith("You open the west door.\n")));
  EXPECT_THAT(farm.ann.ask("open the door to the east"),
              AllOf(StartsWith("You go 5 east.\n"), EndsWith("You open the east door.\n")));
  farm.ann.type({"w", "w"});
  EXPECT_THAT(farm.ann.ask("take the gem"),
              AllOf(HasSubstr("You see: gem.\n"), EndsWith("You take the gem.\n")));
  EXPECT_EQ(farm.ann.ask("take the moon"), "You see no \"moon\" here.\n");
}

TEST(ThingsInSight, AreWalkedUpTo) {
  for (const char* line : {"go to the rat", "kill the tithe rat", "charge at the rat"}) {
    Farmed farm(kPit);
    EXPECT_THAT(farm.ann.ask(line), StartsWith("You go 3 east.\n")) << line;
  }
}

TEST(ThingsInSight, IncludeTheDoorThatTheHeroStandsIn) {
  Farmed farm(kPit);
  EXPECT_THAT(farm.ann.ask("take the west door"), HasSubstr("You go 2 west.\n"));
  EXPECT_THAT(farm.ann.ask("open it"), HasSubstr("already open"));
  const world::RoomId doorway = farm.hero("ann").room;
  farm.ann.ask("step through the doorway");
  EXPECT_EQ(farm.hero("ann").room, farm.state().exit(doorway, world::Direction::West)->to);
}

TEST(Steps, OnTilesRunOnIfTheSentenceSaysSo) {
  for (const char* line : {"go east as far as I can", "keep walking east", "e;keep going"}) {
    Farmed farm(kPit);
    farm.ann.ask(line);
    EXPECT_THAT(farm.ann.ask("look"), HasSubstr("tithe rat is here")) << line;
  }
}

TEST(Ways, AStairInTheTextLeadsUpOrDown) {
  Farmed farm(R"({"game": {}, "graph": [
    {"id": "nave", "name": "Nave", "west": "cell", "up": "loft"},
    {"id": "cell", "name": "Cell", "east": "nave"}, {"id": "loft", "name": "Loft", "down": "nave"}],
  "rooms": {"nave": {"description": "A stair climbs to the bells, and a passage goes west."},
    "cell": {"description": "."}, "loft": {"description": "."}}})");
  EXPECT_THAT(farm.ann.ask("climb up to the bells"), StartsWith("Loft\n"));
}

TEST(Steps, SayWhyTheyStop) {
  Farmed farm(city());
  EXPECT_THAT(farm.ann.ask("5s2w"),
              AllOf(StartsWith("You go 3 south.\n"), EndsWith("You can go no further south.\n")));
  EXPECT_THAT(farm.ann.ask("1w1n"), EndsWith("You stop at the steel door.\n"));
  farm.save(
      city(kShared, R"("triggers": [{"action": "enter", "effect": {"tell": "A cart goes by."}}])"));
  EXPECT_THAT(farm.ann.ask("1e3n"),
              AllOf(HasSubstr("Market\n"), HasSubstr("brings you to a stop"), HasSubstr("A cart")));
}

TEST(Steps, ThatATriggerBarsEndWithTheRoomDescribed) {
  Farmed farm(city(
      kShared,
      R"("triggers": [{"action": "leave", "if": {"gold": 1}, "fail": "Toll!", "effect": {"gold": -1}}])"));
  EXPECT_THAT(farm.ann.ask("3s"),
              AllOf(StartsWith("You go 2 south.\nMarket\n"), EndsWith("Toll!\n")));
}

TEST(Steps, APartyGoesAsFarAsItsVotesAgree) {
  Farmed farm(city(""));
  Client& bob = farm.player("bob");
  bob.ask("join " + farm.server.code_of("ann"));
  EXPECT_EQ(farm.ann.ask("3s1w"), "You vote to go 3 south, 1 west (1 of 2 needed).\n");
  EXPECT_THAT(bob.ask("3s1e"), HasSubstr("The party goes 3 south.\nLow Street\n"));
}

TEST(GoTo, WalksOnlyThroughRoomsThatWereSeen) {
  Farmed farm(city());
  EXPECT_THAT(farm.ann.ask("go to attic"), StartsWith("You know no way to \"attic\""));
  farm.ann.ask("3s1eu");
  EXPECT_THAT(farm.ann.ask("walk back to the north gate"),
              StartsWith("You go 1 down, 1 west, 3 north.\nNorth Gate\n"));
  EXPECT_EQ(farm.ann.ask("go to gate"), "You are already there: North Gate.\n");
  const int number = farm.state().world.room(world::RoomId::of("attic")).number;
  EXPECT_THAT(farm.ann.ask("go to #" + std::to_string(number)), HasSubstr("Attic\n"));
  EXPECT_EQ(farm.ann.ask("go to street"), "That could be Low Street or High Street.\n");
}

TEST(Ways, InOutBackAndLadders) {
  Farmed farm(city());
  EXPECT_EQ(farm.ann.ask("back"), "You see no way back from here.\n");
  farm.ann.ask("2s");
  EXPECT_THAT(farm.ann.ask("in"), StartsWith("Which way?"));
  farm.ann.ask("s");
  for (const auto& [line, room] :
       std::vector<std::pair<std::string, std::string>>{{"in", "House"},
                                                        {"climb the ladder", "Attic"},
                                                        {"climb down", "House"},
                                                        {"out", "Low Street"},
                                                        {"back", "House"},
                                                        {"go upstairs", "Attic"},
                                                        {"go back", "House"},
                                                        {"leave the house", "Low Street"},
                                                        {"enter the house", "House"},
                                                        {"get out", "Low Street"},
                                                        {"go west along the lane", "Lane"}}) {
    EXPECT_THAT(farm.ann.ask(line), StartsWith(room + "\n")) << line;
  }
}

TEST(Ways, AreFoundInTheRoomsText) {
  Farmed farm(
      R"({"graph": [{"id": "a", "name": "Green", "north": "b", "east": "c"}, {"id": "b", "name": "Taproom", "south": "a"},
    {"id": "c", "name": "Bank", "west": "a"}], "rooms": {"b": {"description": "."}, "c": {"description": "."},
    "a": {"description": "An inn stands to the north, and a path runs east to the river."}}})");
  for (const auto& [line, room] :
       std::vector<std::pair<std::string, std::string>>{{"go into the inn", "Taproom"},
                                                        {"wander down to the river", "Bank"},
                                                        {"follow the path", "Bank"},
                                                        {"go down the path", "Bank"},
                                                        {"take the northern door", "Taproom"},
                                                        {"keep going east", "Bank"}}) {
    EXPECT_THAT(farm.ann.ask(line), StartsWith(room + "\n")) << line;
    farm.ann.ask("back");
  }
}

TEST(Keys, AreNamedAtTheirDoorAndUsedWithAutokey) {
  Farmed farm(city());
  farm.ann.type({"3s1w"});
  EXPECT_EQ(farm.ann.ask("n"), "The steel door is locked.\n");
  farm.ann.type({"go to high", "take key", "go to lane"});
  EXPECT_EQ(farm.ann.ask("n"),
            "The steel door is locked, but you have the iron key: 'unlock north'\n");
  farm.ann.ask("set autokey on");
  EXPECT_THAT(farm.ann.ask("n"),
              StartsWith("You unlock the steel door.\nYou open the steel door.\nVault\n"));
  farm.ann.type({"s", "lock door", "go to gate"});
  EXPECT_THAT(farm.ann.ask("go to vault"),
              AllOf(HasSubstr("You unlock the steel door."), HasSubstr("Vault\n")));
}

}  // namespace
}  // namespace test
