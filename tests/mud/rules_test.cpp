// Rules as a player meets them, in worlds that a builder might well write.
#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Rules, AFaultyTranslationIsReportedAndStopsNoVictory) {
  const world::Loaded loaded = world::load_world(
      "farm",
      {{"farm.json",
        Farm{
            R"("win-condition": "rung")",
            R"("items": [{"id": "bell", "name": "bell", "triggers": [{"action": "ring", "effect": {"addStatus": "rung"}}]}])"}
            .json()},
       {"en.lang.json",
        "{\n\"verbs\": {\"ring\": {\"words\": [\"ring\"], \"you\": \"You ring {itme}.\"}}}"}});
  EXPECT_THAT(loaded.report.text(), AllOf(StartsWith("en.lang.json:2:"), HasSubstr("itme")));
  TestServer server(test_settings(), {test_world("green"), loaded.world});
  Client& ann = server.log_in("ann");
  ann.type({"play farm"});
  EXPECT_THAT(ann.ask("ring bell"), AllOf(StartsWith("You ring the bell."), HasSubstr("Victory!")));
  EXPECT_EQ(server.core.env.metrics.faults, 0);
}

TEST(Rules, AKeyThatIsCommentedOutIsIgnored) {
  Farmed farm(Farm{
      R"("---win-condition": {"carries": "rake"}, "win-condition": {"carries": "spade"})",
      R"("items": [{"id": "rake", "name": "rake", "destination": "inventory"}, {"id": "spade", "name": "spade", "destination": "inventory"}])"});
  EXPECT_EQ(farm.ann.ask("take rake"), "You take the rake.\n");
  EXPECT_THAT(farm.ann.ask("take spade"), HasSubstr("Victory!"));
}

TEST(Rules, NothingIsKeptOfAContainerThatIsGone) {
  const Farm bags{
      .yard = R"("items": ["sack"], "triggers": [{"action": "burn", "effect": {"take": "bag"}}])",
      .more = R"("items": {"gem": {"name": "gem", "destination": "inventory"},
        "bag": {"name": "bag", "destination": "inventory", "contents": ["gem"]},
        "sack": {"name": "sack", "destination": "inventory", "contents": ["bag"]}})"};
  Farmed burnt(bags);
  burnt.ann.type({"take sack", "burn"});
  EXPECT_EQ(burnt.state().game.containers.size(), 1U) << "only the sack";

  Farmed reset(bags);
  reset.ann.type({"take sack", "drop sack"});
  ASSERT_FALSE(reset.state().game.containers.empty());
  reset.ann.ask("reset");
  EXPECT_TRUE(reset.state().game.containers.empty());
}

TEST(Rules, NothingIsKeptOfABagInACorpseThatIsGone) {
  const Farm farm{
      .game = R"("mode": "shared", "hero": {"stats": {"damage": 1}},
        "respawn": {"seconds": 20, "decay-seconds": 30})",
      .yard = R"("npcs": [{"id": "hen", "name": "hen", "stats": {"hp": 1}, "carries": ["bag"]}])",
      .more = R"("items": {"bag": {"name": "bag", "destination": "inventory", "contents": []}})"};
  for (const std::string end : {"decay", "purge", "reset"}) {
    Farmed farmed(farm);
    farmed.ann.ask("attack hen");
    farmed.server.wait(std::chrono::seconds(10));
    ASSERT_EQ(farmed.state().game.containers.size(), 2U) << farmed.ann.read();
    end == "decay" ? farmed.server.wait(std::chrono::seconds(90)) : farmed.ann.type({end});
    EXPECT_EQ(farmed.state().game.containers.size(), 0U) << end;
  }
}

TEST(Rules, NoBoxIsLockedOnItsOwnKey) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "key", "name": "key", "destination": "inventory"},
    {"id": "box", "name": "box", "destination": "inventory", "contents": [], "key": "key"}])"});
  farm.ann.type({"take all", "put key in box", "close box"});
  EXPECT_EQ(farm.ann.ask("lock box"), "The key is inside the box. Take it out first.\n");
  farm.ann.type({"open box", "take key from box", "close box"});
  EXPECT_EQ(farm.ann.ask("lock box"), "You lock the box.\n");
}

TEST(Rules, ADoorRelocksOnlyOnceItShutsNobodyIn) {
  const std::string door = R"({"id": "door", "name": "door", "status": "locked", "key": "key"})";
  Farmed farm(Farm{
      R"("mode": "shared", "respawn": {"seconds": 4})",
      R"("items": [{"id": "key", "name": "key", "destination": "inventory"}], "exits": {"north": )" +
          door + "}",
      R"("exits": {"south": )" + door + "}"});
  farm.ann.type({"take key", "unlock door", "drop key", "north"});
  farm.server.wait(seconds(8));
  EXPECT_THAT(farm.ann.ask("south"), HasSubstr("Yard"));
  farm.server.wait(seconds(8));
  EXPECT_THAT(farm.ann.read(), HasSubstr("is now locked"));
}

TEST(Rules, ARoomIsDescribedAsItWasOnArriving) {
  Farmed farm(replaced(
      Farm{
          .yard =
              R"("triggers": [{"action": "pull", "effect": [{"move": "shed"}, {"tell": "It blows out."}, {"addStatus": "out"}]}])"}
          .json(),
      R"("Bare.")",
      R"({"default": "A candle burns.", "conditionals": {"out": "A candle smokes."}})"));
  EXPECT_THAT(farm.ann.ask("pull"),
              testing::EndsWith("A candle burns.\n[ Exits: south ]\nIt blows out.\n"));
}

TEST(Rules, NoShopSellsGoldForLess) {
  const Farm shop{R"("hero": {"gold": 60})",
                  R"("npcs": [{"id": "pedlar", "name": "pedlar", "shop": {"sells": ["pile"]}}])",
                  "", R"("items": {"pile": {"name": "pile of coins", "gold": 50, "value": 10}})"};
  EXPECT_THAT(load_farm(shop.json()).report.text(),
              AllOf(HasSubstr("warning"), HasSubstr("'pile'")));
  Farmed farm(shop);
  farm.ann.type({"buy pile", "buy 5 pile"});
  EXPECT_EQ(farm.hero("ann").gold, 60);
}

TEST(Rules, AChangeTriggerPaysNobodyElsewhereAndGoesOnInAnEmptyWorld) {
  Farmed farm(
      Farm{kShared,
           R"("triggers": [{"action": "clap", "effect": {"addStatus": "high", "duration": 2}}])",
           R"("triggers": [
    {"action": "change", "if": "high", "effect": [{"gold": 5}, {"tell": "Yours.", "target": "hero"}]},
    {"action": "change", "if": {"not": {"any": ["high", "low"]}}, "delay": 2, "effect": [{"addStatus": "low", "duration": 2}, {"tell": "The tide turns."}]}])"});
  Client& bob = farm.player("bob");
  EXPECT_THAT(farm.ann.ask("clap") + bob.read(), Not(HasSubstr("Yours.")));
  EXPECT_EQ(farm.hero("ann").gold + farm.hero("bob").gold, 0);
  farm.ann.type({"quit"});
  bob.type({"north", "quit"});
  farm.server.wait(seconds(100));
  Client& back = farm.player("bob");
  farm.server.wait(seconds(30));
  EXPECT_THAT(back.read(), HasSubstr("The tide turns."));
}

TEST(Rules, AChangeTriggerThatWorksOnceDoesSoWhereverItIsSetOff) {
  Farmed farm(Farm{kShared, R"("triggers": [{"action": "clap", "effect": {"addStatus": "loud"}},
                                            {"action": "change", "if": "loud", "once": true, "effect": {"spawn": "gem"}}])",
                   R"("triggers": [{"action": "hum", "effect": {"counter": "n", "add": 1}}])",
                   R"("items": {"gem": {"name": "gem"}})"});
  farm.ann.type({"clap", "north", "hum"});
  EXPECT_THAT(farm.ann.ask("south"), HasSubstr("You see: gem.\n"));
  farm.ann.type({"purge", "reset room", "north", "hum"});
  EXPECT_THAT(farm.ann.ask("south"), HasSubstr("You see: gem.\n"));
}

TEST(Rules, StartingAFinishedQuestSaysSo) {
  Farmed farm(Farm{
      .yard = R"("triggers": [{"action": "begin", "effect": {"quest": "chores"}}])",
      .more =
          R"("quests": {"chores": {"title": "Chores", "steps": [{"reach": "shed", "text": "Go."}]}})"});
  farm.ann.type({"begin", "north", "south"});
  EXPECT_THAT(farm.ann.ask("begin"), HasSubstr("You have already completed Chores."));
}

TEST(Rules, InspectSaysWhereAWandererHasGone) {
  Farmed farm(
      Farm{kShared, R"("npcs": [{"id": "hen", "name": "hen", "stats": {"hp": 3}, "wanders": 1}])"});
  for (int second = 0;
       second < 100 && farm.ann.ask("look").find("hen is here") != std::string::npos; ++second) {
    farm.server.wait(seconds(1));
  }
  EXPECT_THAT(farm.ann.ask("inspect"), AllOf(HasSubstr("3 of 3 hp"), HasSubstr("now in shed")));
}

TEST(Rules, ScoreNamesTheZoneThatTheHeroIsIn) {
  TestServer server(test_settings(), {imported_world("circle")});
  Client& ann = server.log_in("ann", mud::Role::Builder);
  ann.type({"1"});
  EXPECT_THAT(ann.ask("score"), StartsWith("Ann, in Tollgate"));
  ann.type({"goto 3100"});
  EXPECT_THAT(ann.ask("score"), StartsWith("Ann, in Under Tollgate"));
}

}  // namespace
}  // namespace test
