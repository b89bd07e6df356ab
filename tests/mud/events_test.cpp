// Events, verbs that take something, and ways into adventures.
#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "world/analysis/lint.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kHenHouse = R"("npcs": [{"id": "hen", "name": "hen", "triggers": [
  {"action": "greet", "effect": {"say": "Cluck, {actor}."}}]}])";

TEST(Events, ACreatureGreetsEachArrivalAndLogin) {
  Farmed farm(Farm{kShared, "", kHenHouse});
  Client& bob = farm.player("bob");
  EXPECT_THAT(farm.ann.ask("north"), testing::EndsWith("]\nThe hen says, \"Cluck, Ann.\"\n"));
  bob.type({"north", "quit"});
  EXPECT_THAT(farm.ann.read(), HasSubstr("Cluck, Bob."));
  EXPECT_THAT(farm.server.log_in("bob").read(), HasSubstr("Cluck, Bob."));
  EXPECT_THAT(farm.ann.ask("greet hen"), Not(HasSubstr("Cluck")));
}

TEST(Events, APartyOnAnAdventureIsGreetedOnce) {
  Farmed farm(Farm{R"("win-condition": {"dead": "hen"})", "", kHenHouse});
  farm.player("bob").ask("join " + farm.server.code_of("ann"));
  farm.ann.ask("party mode leader");
  const std::string seen = farm.ann.ask("north");
  ASSERT_THAT(seen, HasSubstr("Cluck"));
  EXPECT_EQ(seen.find("Cluck"), seen.rfind("Cluck"));
}

TEST(Events, FollowAFightFromStartToRespawn) {
  Farmed farm(Farm{
      R"("mode": "shared", "hero": {"stats": {"hp": 50, "damage": 2}}, "experience": [5, 10], "respawn": {"seconds": 60},
                      "triggers": [{"action": "level", "effect": {"tell": "{actor} reaches {number}."}},
                                   {"action": "arrive", "effect": {"tell": "Enter {actor}.", "target": "others"}}])",
      R"("npcs": [{"id": "ram", "name": "ram", "xp": 10, "stats": {"hp": 4, "damage": 1}, "triggers": [
                        {"action": "round", "effect": {"emote": "glares at {actor}."}}, {"action": "appear", "effect": {"say": "Baa."}}]},
                      {"id": "hen", "name": "hen", "triggers": [{"action": "witness", "effect": {"say": "Help, {actor}!"}}]}])"});
  farm.player("bob");
  EXPECT_THAT(farm.ann.read(), HasSubstr("Enter Bob."));
  std::string seen = farm.ann.ask("attack ram");
  EXPECT_THAT(seen, HasSubstr("The hen says, \"Help, Ann!\""));
  seen += farm.ann.ask("attack ram");
  seen += farm.wait(seconds(20));
  EXPECT_THAT(seen, AllOf(HasSubstr("The ram glares at Ann."), HasSubstr("Ann reaches 2."),
                          HasSubstr("Ann reaches 3."), Not(HasSubstr("Baa."))));
  EXPECT_EQ(seen.find("Help, "), seen.rfind("Help, "));
  EXPECT_THAT(farm.wait(seconds(120)), HasSubstr("The ram says, \"Baa.\""));
}

TEST(Events, AHeroFalls) {
  Farmed farm(Farm{
      R"("mode": "shared", "triggers": [{"action": "fall", "effect": {"tell": "{actor} is down.", "target": "world"}}])",
      "", R"("triggers": [{"action": "trip", "effect": {"hurt": 1000}}])"});
  farm.player("bob").type({"north", "trip"});
  EXPECT_THAT(farm.ann.read(), HasSubstr("Bob is down."));
}

TEST(Events, CreaturesHelpTheirKind) {
  const auto fight = [](const std::string& helps) {
    Farmed farm(Farm{R"("mode": "shared", "hero": {"stats": {"hp": 90, "damage": 1}})",
                     R"("npcs": ["ram", "ewe"])", "",
                     R"("npcs": {"ram": {"name": "ram", "stats": {"hp": 5, "damage": 1}},
                                 "ewe": {"name": "ewe", "stats": {"hp": 5, "damage": 1}, "helps": )" +
                         helps + "}}"});
    const std::string seen = farm.ann.ask("attack ram");
    return seen + farm.wait(seconds(10));
  };
  EXPECT_THAT(fight(R"(["ram"])"), HasSubstr("The ewe hits you"));
  EXPECT_THAT(fight("true"), Not(HasSubstr("The ewe")));
}

TEST(Events, GoldIsTakenOnlyIfATriggerFires) {
  Farmed farm(
      Farm{R"("mode": "shared", "hero": {"gold": 10})", R"("npcs": [{"id": "hen", "name": "hen"},
    {"id": "tinker", "name": "tinker", "triggers": [{"action": "pay", "if": {"number": {"at-least": 3}}, "fail": "More.",
                                                     "effect": {"say": "{number} will do."}}]}])"});
  farm.ann.ask("pay hen 3");
  EXPECT_EQ(farm.ann.ask("pay tinker 2"), "More.\n");
  EXPECT_THAT(farm.ann.ask("pay tinker 11"), Not(HasSubstr("will do")));
  EXPECT_EQ(farm.hero("ann").gold, 10);
  EXPECT_THAT(farm.ann.ask("give 4 gold to tinker"), HasSubstr("4 will do."));
  EXPECT_EQ(farm.hero("ann").gold, 6);
}

constexpr const char* kSlate = R"("triggers": [
  {"action": "dial", "takes": "number", "if": {"number": 12}, "fail": "Not {number}.", "effect": {"tell": "Click."}},
  {"action": "chalk", "takes": "text", "effect": {"tell": "{actor} chalks: {text}", "target": "everyone"}}])";

TEST(TypedVerbs, TakeAWholeNumberInFiguresOrWords) {
  Farmed farm(Farm{kShared, kSlate});
  EXPECT_EQ(farm.ann.ask("dial 12") + farm.ann.ask("dial seven"), "Click.\nNot 7.\n");
  for (const std::string rest : {"", "-12", "1.5", "1 2", "1000001", "99999999999999999999", "x"}) {
    EXPECT_EQ(farm.ann.ask("dial " + rest),
              "That needs a whole number after it, up to a million.\n")
        << rest;
  }
}

TEST(TypedVerbs, KeepWordsAsTextAndObeyMuteAndIgnore) {
  Farmed farm(Farm{kShared, kSlate});
  Client& bob = farm.player("bob");
  Client& admin = farm.player("cy", mud::Role::Admin);
  const std::string words = "{#red}{actor} `look` Hi. North; then %s";
  EXPECT_EQ(bob.ask("chalk " + words), "Bob chalks: " + words + "\n");
  EXPECT_THAT(bob.ask("chalk " + std::string(201, 'x')), HasSubstr("Keep it to 200 bytes."));
  farm.ann.ask("ignore bob");
  admin.read();
  bob.ask("chalk boo");
  EXPECT_EQ(farm.ann.read(), "");
  EXPECT_THAT(admin.read(), HasSubstr("Bob chalks: boo\n"));
  admin.ask("mute bob 5m spam");
  EXPECT_THAT(bob.ask("chalk boo"), HasSubstr("muted"));
  EXPECT_EQ(admin.read(), "");
}

TEST(TypedVerbs, AnEventsWordCanStillBeACommand) {
  Farmed farm(Farm{kShared, "", R"("npcs": [{"id": "hen", "name": "hen", "triggers": [
    {"action": "greet", "typed": true, "effect": {"tell": "It nods."}}]}])"});
  EXPECT_THAT(farm.ann.ask("north"), Not(HasSubstr("It nods.")));
  EXPECT_EQ(farm.ann.ask("greet hen"), "It nods.\n");
}

TEST(TypedVerbs, NoWorldTakesOverQuit) {
  Farmed farm(
      Farm{R"("mode": "shared", "triggers": [{"action": "quit", "effect": {"tell": "No."}}])"});
  EXPECT_THAT(farm.ann.ask("quit"), HasSubstr("Goodbye."));
}

TEST(WaysIntoAdventures, TakeThePartyThereAndBack) {
  Farmed farm(Farm{R"("mode": "shared", "hero": {"gold": 5})", "",
                   R"("triggers": [{"action": "embark", "effect": [{"gold": -5}, {"play": "keep"}]},
                                                {"action": "drift", "effect": [{"gold": -5}, {"play": "nowhere"}]}])"});
  Client& bob = farm.player("bob");
  farm.ann.type({"party create", "party mode free"});
  bob.type({"join " + farm.server.code_of("ann"), "north"});
  EXPECT_THAT(bob.ask("embark"), HasSubstr("Gather them here first, or leave it to Ann."));
  EXPECT_EQ(farm.hero("bob").gold, 5);
  farm.ann.ask("north");
  EXPECT_EQ(farm.ann.ask("drift"), "That way is closed for now.\n");
  EXPECT_EQ(farm.hero("ann").gold, 5);
  EXPECT_THAT(bob.ask("embark"), HasSubstr("set out"));
  EXPECT_EQ(farm.state().world.id, "keep");
  EXPECT_THAT(farm.ann.ask("leave"), HasSubstr("Bare."));
}

TEST(WaysIntoAdventures, UndoNothingInAnAdventure) {
  Farmed farm(
      Farm{R"("win-condition": "never", "hero": {"gold": 9})",
           R"("triggers": [{"action": "embark", "effect": [{"gold": -1}, {"play": "keep"}]}])"});
  Client& bob = farm.player("bob");
  bob.type({"join " + farm.server.code_of("ann")});
  farm.ann.type({"party mode free", "north"});
  ASSERT_NE(farm.hero("ann").room, farm.hero("bob").room);
  bob.type({"embark"});
  EXPECT_EQ(farm.hero("bob").gold, 8);
  EXPECT_EQ(farm.state().world.id, "farm");
}

TEST(WaysIntoAdventures, CostNothingPastTheLimitOnNewGames) {
  Farmed farm(
      Farm{R"("mode": "shared", "hero": {"gold": 100})",
           R"("triggers": [{"action": "embark", "effect": [{"gold": -1}, {"play": "keep"}]}])"});
  farm.server.core.env.settings.games_per_minute = 1;
  farm.ann.type({"embark", "leave", "y"});
  EXPECT_THAT(farm.ann.ask("embark"), HasSubstr("too often"));
  EXPECT_EQ(farm.hero("ann").gold, 99);
}

TEST(WaysIntoAdventures, LeadToNoRoomThatCanBeSeen) {
  Farmed farm(replaced(Farm{kShared, "", kHenHouse}.json(), R"("south": "yard")",
                       R"("south": "yard", "north": {"play": "keep"})"));
  EXPECT_EQ(farm.ann.ask("scan"), "1 north: hen.\n");
  farm.ann.ask("north");
  EXPECT_THAT(farm.ann.gmcp(),
              testing::Contains(AllOf(testing::StartsWith("Room.Info"), HasSubstr(R"("n":0)"))));
}

std::string doubts_about(const Farm& farm) {
  world::Loaded loaded = load_farm(farm.json());
  world::lint(loaded);
  return loaded.report.text();
}

TEST(Check, WarnsOfEventsThatCannotFireAndOfUnknownPlaceholders) {
  const auto in_room = [](const std::string& trigger) {
    return doubts_about({kShared, R"("triggers": [{)" + trigger + "}]"});
  };
  const auto named = [&](const std::string& action) {
    return in_room(R"("effect": {"tell": "Hm."}, "action": )" + action);
  };
  EXPECT_THAT(named(R"("greet")"),
              HasSubstr("'greet' is an event of a creature, and never happens to a room"));
  EXPECT_THAT(named(R"("tick")"), HasSubstr("there is no event 'tick', but there is 'timer'"));
  EXPECT_THAT(named(R"("entre")"), HasSubstr("but there is 'enter'"));
  EXPECT_THAT(named(R"("timer")"), HasSubstr("does not fire without 'every'"));
  EXPECT_EQ(named(R"("greet", "typed": true)") + named(R"("pray")"), "");
  EXPECT_THAT(in_room(R"("action": "pray", "effect": {"tell": "{acter}"})"),
              HasSubstr("there is no placeholder '{acter}'"));
  EXPECT_THAT(in_room(R"("action": "pray", "effect": {"tell": "{counter.sins}"})"),
              HasSubstr("no counter 'sins'"));
  EXPECT_THAT(in_room(R"("action": "pray", "effect": {"tell": "{number}"})"),
              HasSubstr(R"(unless it has "takes": "number")"));
  EXPECT_THAT(in_room(R"("action": "timer", "every": 2, "effect": {"gold": 1})"),
              HasSubstr("[no-actor]"));
  EXPECT_THAT(in_room(R"("action": "pray", "effect": [{"wait": 1}, {"gold": -1}, {"xp": 1}])"),
              HasSubstr("[late-cost]"));
  EXPECT_EQ(in_room(R"("action": "pray", "effect": [{"gold": -1}, {"wait": 1}, {"xp": 1}])"), "");
}

}  // namespace
}  // namespace test
