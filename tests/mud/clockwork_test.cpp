// Hours, timers, cooldowns, schedules and sequences.
#include <gmock/gmock.h>

#include "tests/support/farm.h"

namespace test {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A tick is a second, and an hour is ten.
constexpr const char* kQuickDay =
    R"("mode": "shared", "tick-seconds": 1, "day": {"points": 240, "start-hour": 8})";

/// Rooms r0 to r11 from west to east. `last` goes in r11.
std::string long_lane(const std::string& last) {
  std::string graph;
  std::string rooms;
  for (int i = 0; i < 12; ++i) {
    const auto id = [&](int offset) { return "\"r" + std::to_string(i + offset) + "\""; };
    graph += "{\"id\": " + id(0) + ", \"name\": " + id(0) + (i > 0 ? ", \"west\": " + id(-1) : "") +
             (i < 11 ? ", \"east\": " + id(1) : "") + "},";
    rooms += id(0) + R"(: {"description": "Hedges.", )" + (i == 11 ? last : "") + "},";
  }
  return std::string(R"({"game": {)") + kQuickDay + R"(}, "graph": [)" + graph +
         R"(], "rooms": {)" + rooms + "}}";
}

TEST(Hours, PassInASharedWorldAndVaryItsTexts) {
  Farmed farm(
      Farm{kQuickDay,
           R"("items": [{"id": "dial", "name": "sundial", "details": {"default": "It says {hour}.",
    "variants": [{"if": {"hour": {"from": 20, "to": 6}}, "text": "It is too dark."}]}}])"});
  EXPECT_EQ(farm.ann.ask("time"), "It is 08:00 on day 1.\n");
  farm.wait(seconds(115));
  EXPECT_EQ(farm.ann.ask("time") + farm.ann.ask("x sundial"),
            "It is 19:30 on day 1.\nIt says 19.\n");
  farm.wait(seconds(5));
  EXPECT_EQ(farm.ann.ask("x sundial"), "It is too dark.\n");
  farm.wait(seconds(99));
  EXPECT_EQ(farm.ann.ask("x sundial"), "It is too dark.\n");
  farm.wait(seconds(1));
  EXPECT_EQ(farm.ann.ask("time") + farm.ann.ask("x sundial"),
            "It is 06:00 on day 2.\nIt says 6.\n");
}

TEST(Hours, InAnAdventureMoveOnlyWithTheParty) {
  Farmed farm(Farm{R"("day": {"points": 24}, "win-condition": {"hour": 7})",
                   R"("triggers": [{"action": "hour", "at": 10, "effect": {"tell": "Ten."}}])"});
  EXPECT_EQ(farm.wait(minutes(5)) + farm.ann.ask("time"), "It is 08:00 on day 1.\n");
  EXPECT_THAT(farm.ann.ask("wait"), Not(HasSubstr("Ten.")));
  EXPECT_THAT(farm.ann.ask("wait"), HasSubstr("Ten."));
}

TEST(Hours, AreNotKeptInAWorldThatHasNoUseForThem) {
  EXPECT_EQ(Farmed(Farm{kShared}).ann.ask("time"), "Nobody keeps the hours here.\n");
}

TEST(Hours, ACrowdHurriesNeitherThemNorTheWeather) {
  Farmed farm(Farm{
      kQuickDay,
      R"("triggers": [{"action": "dance", "effect": {"addStatus": "rain", "duration": 3, "expiry": "It stops."}}],
    "items": [{"id": "butt", "name": "butt", "details": {"default": "Oak.", "additions": [{"if": "rain", "text": "It fills."},
      {"if": {"hour": 9}, "text": "It is late."}, {"if": {"hour": 8}, "text": "It is {hour}."}]}}])"});
  farm.ann.ask("dance");
  farm.player("bob").type({"north", "south", "north", "south"});
  farm.wait(seconds(2));
  EXPECT_EQ(farm.ann.ask("x butt"), "Oak. It fills. It is 8.\n");
  EXPECT_EQ(farm.wait(seconds(1)), "It stops.\n");
}

TEST(Timers, RunOnlyNearAHeroWhileHoursRingEverywhere) {
  Farmed farm(long_lane(
      R"("items": [{"id": "slate", "name": "slate", "details": "{counter.ticks} and {counter.bells}."}],
    "triggers": [{"action": "timer", "every": 10, "effect": {"counter": "ticks", "add": 1}},
                 {"action": "hour", "at": [9, 10, 11, 12], "effect": {"counter": "bells", "add": 1}}])"));
  farm.ann.ask("goto r4");
  farm.wait(seconds(35));
  farm.ann.ask("east");
  farm.wait(seconds(20));
  farm.ann.ask("goto r11");
  EXPECT_EQ(farm.ann.ask("x slate"), "2 and 4.\n");
}

TEST(Timers, WithARollFireWithinItsRange) {
  Farmed farm(Farm{kQuickDay, R"("npcs": [{"id": "hen", "name": "hen",
    "triggers": [{"action": "timer", "every": "3-6", "effect": {"emote": "clucks."}}]}])"});
  std::set<int> gaps;
  for (int second = 1, last = 0; second <= 200; ++second) {
    if (const std::string seen = farm.wait(seconds(1)); !seen.empty()) {
      EXPECT_EQ(seen, "The hen clucks.\n");
      gaps.insert(second - std::exchange(last, second));
    }
  }
  EXPECT_THAT(gaps, testing::ElementsAre(3, 4, 5, 6));
}

TEST(Timers, BurnEachThingsOwnFuel) {
  Farmed farm(Farm{kQuickDay, R"("items": ["torch", "torch"])", "", R"("items": {"torch": {
    "name": "torch", "destination": "inventory", "counters": {"fuel": 3, "lit": 0}, "details": "Fuel: {counter.fuel}.", "triggers": [
      {"action": "light", "effect": {"counter": "lit", "set": 1}},
      {"action": "timer", "every": 2, "if": {"counter": "lit", "at-least": 1}, "effect": [{"counter": "fuel", "add": -1},
        {"if": {"counter": "fuel", "at-most": 0}, "then": [{"tell": "{Self} gutters.", "target": "holder"}, {"remove": "self"}]}]}]}})"});
  Client& bob = farm.player("bob");
  farm.ann.type({"take torch", "north", "light torch"});
  farm.wait(seconds(4));
  EXPECT_EQ(farm.ann.ask("x torch") + bob.ask("x torch"), "Fuel: 1.\nFuel: 3.\n");
  farm.ann.type({"south", "give torch to bob"});
  bob.read();
  EXPECT_EQ(farm.wait(seconds(2)), "");
  EXPECT_EQ(bob.read(), "The torch gutters.\n");
  EXPECT_TRUE(farm.hero("bob").items.empty());
}

TEST(Timers, ThatBreedCannotHoldUpALongRest) {
  Farmed farm(Farm{
      R"("win-condition": {"in": "shed"}, "rest-hp": 1, "hero": {"stats": {"hp": 500}})",
      R"("items": ["mould"], "triggers": [{"action": "trip", "effect": {"hurt": 400}}])", "",
      R"("items": {"mould": {"name": "mould", "triggers": [{"action": "timer", "every": 1, "effect": {"spawn": "mould"}}]}})"});
  farm.ann.type({"trip", "rest"});
  EXPECT_THAT(farm.hero("ann").wounds, AllOf(testing::Gt(350), testing::Lt(400)));
}

TEST(Timers, TellEachReaderTheirOwnNameAndStopWhileTheirOwnerSleeps) {
  Farmed farm(Farm{
      kQuickDay,
      R"("npcs": [{"id": "owl", "name": "owl", "hours": [{"at": 8, "room": "yard"}, {"at": 9, "room": "yard", "asleep": true}],
    "triggers": [{"action": "timer", "every": 6, "effect": [{"counter": "hoots", "add": 1, "target": "everyone"}, {"tell": "{actor}: {hero.hoots}"}]}]}])"});
  Client& bob = farm.player("bob");
  EXPECT_EQ(farm.wait(seconds(30)), "Ann: 1\n");
  EXPECT_EQ(bob.read(), "Bob: 1\n");
}

TEST(Cooldowns, AreEachHerosOwnAndRunWhileTheyAreAway) {
  Farmed farm(Farm{
      kShared,
      R"("triggers": [{"action": "pray", "cooldown": {"hours": 1}, "effect": {"tell": "Amen."}}])"});
  Client& bob = farm.player("bob");
  EXPECT_EQ(bob.ask("pray"), "Amen.\n");
  farm.wait(minutes(2));
  EXPECT_EQ(bob.ask("pray"), "Not yet. You can do that again in 58 minutes.\n");
  EXPECT_EQ(farm.ann.ask("pray"), "Amen.\n");
  bob.ask("quit");
  farm.wait(minutes(57));
  EXPECT_THAT(farm.player("bob").ask("pray"), HasSubstr("Not yet."));
  farm.wait(minutes(1));
  EXPECT_EQ(farm.player("bob").ask("pray"), "Amen.\n");
}

TEST(RepeatableQuests, CountOnlyNewKills) {
  Farmed farm(Farm{
      std::string(kShared) + R"(, "hero": {"stats": {"damage": 5}})",
      R"("npcs": ["rat", "rat", "rat"], "triggers": [{"action": "volunteer", "effect": {"quest": "rats"}}])",
      "",
      R"("npcs": {"rat": {"name": "rat", "stats": {"hp": 1}}}, "quests": {"rats": {"title": "Rats", "repeat": {"minutes": 2},
                      "steps": [{"text": "Kill one.", "kill": "rat"}], "reward": {"gold": 5}}})"});
  farm.ann.type({"volunteer", "attack rat"});
  farm.wait(seconds(10));
  EXPECT_THAT(farm.ann.ask("quests"), HasSubstr("Rats (again in 110 seconds)"));
  farm.ann.type({"volunteer", "attack rat"});
  farm.wait(minutes(2));
  farm.ann.ask("volunteer");
  EXPECT_EQ(farm.hero("ann").gold, 5);
  farm.ann.ask("attack rat");
  farm.wait(seconds(10));
  EXPECT_EQ(farm.hero("ann").gold, 10);
}

TEST(Schedules, PutACreatureInItsPlaceHoweverLongNobodyWasNear) {
  Farmed farm(
      long_lane(R"("npcs": [{"id": "hedger", "name": "hedger", "topics": {"hedges": "Prickly."},
    "hours": [{"at": 7, "room": "r11"}, {"at": 12, "room": "r8", "asleep": true}]}])"));
  farm.wait(seconds(100));
  EXPECT_THAT(farm.ann.ask("goto r8"), HasSubstr("The hedger is asleep here."));
  EXPECT_THAT(farm.ann.ask("ask hedger about hedges"), Not(HasSubstr("Prickly.")));
  farm.ann.ask("goto r0");
  farm.wait(seconds(150));
  EXPECT_THAT(farm.ann.ask("goto r8"), Not(HasSubstr("hedger")));
  EXPECT_THAT(farm.ann.ask("goto r11"), HasSubstr("hedger"));
  EXPECT_THAT(farm.ann.ask("ask hedger about hedges"), HasSubstr("Prickly."));
}

TEST(Schedules, ARouteStopsAtALockedDoor) {
  Farmed farm(Farm{kQuickDay, R"("exits": {"north": {"id": "door", "status": "locked"}},
    "triggers": [{"action": "knock", "effect": {"statusUpdate": "open", "target": "door"}}],
    "npcs": [{"id": "cat", "name": "cat", "route": {"rooms": ["yard", "shed"], "every": 2}}])"});
  EXPECT_EQ(farm.wait(seconds(8)), "");
  farm.ann.ask("knock");
  EXPECT_EQ(farm.wait(seconds(4)), "The cat goes north.\nThe cat arrives from the north.\n");
}

TEST(Schedules, EndlessTalkDoesNotHoldACreature) {
  Farmed farm(Farm{
      kQuickDay,
      R"("npcs": [{"id": "crier", "name": "crier", "hours": [{"at": 8, "room": "yard"}, {"at": 9, "room": "shed"}],
    "dialogue": {"nodes": {"hello": {"text": "Yes?", "options": [{"text": "And?", "next": "hello"}]}}}}])"});
  farm.ann.ask("talk to crier");
  int second = 0;
  while (++second < 60 && farm.wait(seconds(1)).empty()) {
    farm.ann.ask("1");
  }
  EXPECT_EQ(second, 21);
}

TEST(Schedules, ARespawnLeavesAGateAsTheHourSetIt) {
  Farmed farm(
      Farm{std::string(kQuickDay) + R"(, "respawn": {"seconds": 5})",
           R"("exits": {"north": {"id": "gate", "name": "gate", "status": "open"}}, "triggers": [
    {"action": "hour", "at": 9, "effect": {"statusUpdate": "locked", "target": "gate"}},
    {"action": "hour", "at": 15, "effect": {"statusUpdate": "open", "target": "gate"}}])"});
  EXPECT_EQ(farm.wait(seconds(69)), "The gate is now locked.\n");
  farm.wait(seconds(30));
  EXPECT_THAT(farm.ann.ask("north"), HasSubstr("Bare."));
}

Farm bell_farm(const std::string& last) {
  return {kQuickDay, R"("triggers": [{"action": "ring", "effect": [{"tell": "Ding."}, {"pause": 2},
    {"tell": "{actor} rang.", "target": "others"}, {"wait": 3}, )" +
                         last + "]}]"};
}

TEST(Sequences, KeepTheEffectsThatTheyBeganWithAcrossAReload) {
  Farmed farm(bell_farm(R"({"tell": "Dong.", "target": "world"})"));
  Client& bob = farm.player("bob");
  EXPECT_THAT(bob.ask("ring"), HasSubstr("Ding."));
  EXPECT_EQ(farm.wait(seconds(1)), "");
  EXPECT_EQ(farm.wait(seconds(1)), "Bob rang.\n");
  EXPECT_EQ(bob.read(), "");
  farm.save(bell_farm(R"({"tell": "Clank."})").json());
  farm.ann.ask("north");
  EXPECT_EQ(farm.wait(seconds(10)), "Dong.\n");
}

TEST(Sequences, WaitForAHeroWhoWouldMissSomething) {
  Farmed farm(bell_farm(R"({"gold": 7})"));
  farm.player("bob").type({"ring", "quit"});
  farm.wait(seconds(30));
  Client& bob = farm.player("bob");
  farm.wait(seconds(30));
  EXPECT_EQ(bob.read(), "You get 7 gold.\n");
  EXPECT_EQ(farm.hero("bob").gold, 7);
}

TEST(Sequences, SkipWhatAReloadHasRemovedAndSaySo) {
  Farm before = bell_farm(R"({"give": "medal"}, {"gold": 1})");
  before.more = R"("items": {"medal": {"name": "medal"}})";
  Farmed farm(before);
  farm.ann.ask("ring");
  farm.save(Farm{kQuickDay}.json());
  EXPECT_THAT(farm.wait(seconds(10)), AllOf(HasSubstr("a waiting effect was skipped"),
                                            HasSubstr("medal"), HasSubstr("You get 1 gold.")));
}

TEST(Sequences, HaveALimitForEachHero) {
  Farmed farm(Farm{kQuickDay, "",
                   R"("triggers": [{"action": "enter", "effect": [{"wait": 3}, {"gold": 1}]}])"});
  Client& bob = farm.player("bob");
  for (int i = 0; i < 100; ++i) {
    bob.type({"north", "south"});
  }
  EXPECT_EQ(bob.ask("north"), "Too much is going on already. Wait a little.\n");
  EXPECT_THAT(bob.ask("look"), HasSubstr("Also here: Ann."));
  EXPECT_THAT(farm.ann.ask("north"), testing::EndsWith("Bare.\n[ Exits: south ]\n"));
  farm.wait(seconds(10));
  EXPECT_EQ(farm.hero("bob").gold, 100);
}

TEST(Sequences, CannotBeBegunAgainWhileTheyWait) {
  Farmed farm(bell_farm(R"({"gold": 1})"));
  farm.ann.ask("ring");
  EXPECT_EQ(farm.ann.ask("ring"), "Too much is going on already. Wait a little.\n");
  EXPECT_THAT(farm.player("bob").ask("ring"), HasSubstr("Ding."));
  farm.wait(seconds(10));
  EXPECT_THAT(farm.ann.ask("ring"), HasSubstr("Ding."));
  EXPECT_EQ(farm.hero("ann").gold, 1);
}

TEST(Sequences, FollowTheirItemWhereverItGoes) {
  const Farm bombs{
      kQuickDay,
      R"("items": [{"id": "bomb", "name": "bomb", "destination": "inventory", "counters": {"fizz": 0},
    "contents": [{"id": "nail", "name": "nail", "destination": "inventory"}], "triggers": [{"action": "light", "effect": [{"wait": 2}, {"counter": "fizz", "add": 1},
      {"tell": "Bang.", "target": "everyone"}, {"remove": "self"}]}]}])"};
  for (const std::string last : {"look", "drop bomb", "take nail from bomb;junk bomb"}) {
    Farmed farm(bombs);
    farm.player("bob").type({"light bomb"});
    farm.ann.type({"take bomb", "north", last});
    const bool is_junked = last.ends_with("junk bomb");
    EXPECT_EQ(farm.wait(seconds(2)), is_junked ? "" : "Bang.\n");
    const std::string seen = farm.ann.ask("look") + farm.ann.ask("inventory");
    EXPECT_THAT(seen, AllOf(HasSubstr("nail"), Not(HasSubstr("bomb")))) << last;
    EXPECT_TRUE(farm.state().game.own.empty()) << last;
  }
}

TEST(Sequences, AreUndoneEvenAfterAReloadHasRemovedEveryWait) {
  Farm before = bell_farm(R"({"pet": "dog"}, {"pet": "dog"}, {"pet": "dog"}, {"pet": "dog"})");
  before.more = R"("npcs": {"dog": {"name": "dog"}})";
  Farmed farm(before);
  farm.ann.ask("ring");
  farm.wait(seconds(3));
  before.yard.clear();
  farm.save(before.json());
  EXPECT_EQ(farm.wait(seconds(10)), "You have as many pets as you can look after.\n");
}

TEST(Sequences, PauseInRealTimeInAnAdventure) {
  Farm adventure = bell_farm(R"({"tell": "Dong."})");
  adventure.game = R"("win-condition": {"in": "shed"})";
  Farmed farm(adventure);
  farm.ann.ask("ring");
  EXPECT_EQ(farm.wait(minutes(1)), "");
  EXPECT_THAT(farm.ann.ask("wait") + farm.ann.ask("wait"), Not(HasSubstr("Dong.")));
  EXPECT_THAT(farm.ann.ask("wait"), HasSubstr("Dong."));
}

}  // namespace
}  // namespace test
