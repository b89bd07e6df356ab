#include <gmock/gmock.h>

#include "tests/support/farm.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kCollie =
    R"("collie": {"name": "collie", "stats": {"hp": 6, "damage": 4}, "triggers": [
  {"action": "shoo", "effect": {"remove": "self"}}, {"action": "count", "takes": "number", "effect": {"emote": "barks {number} times."}}]})";

Farm kennel_farm(const std::string& dog = kCollie) {
  return {
      R"("mode": "shared", "hero": {"gold": 10, "stats": {"hp": 90, "damage": 1}}, "experience": [100], "respawn": {"seconds": 60})",
      dog.empty()
          ? ""
          : R"("npcs": [{"id": "dealer", "name": "dealer", "triggers": [{"action": "pay", "effect": {"pet": "collie"}}]}])",
      R"("npcs": [{"id": "fox", "name": "fox", "xp": 7, "stats": {"hp": 9, "damage": 1}},
                      {"id": "bull", "name": "bull", "stats": {"hp": 500, "damage": 6}},
                      {"id": "stray", "name": "stray", "counters": {"purrs": 0}, "triggers": [{"action": "stroke", "effect": [
                        {"pet": "stray"}, {"counter": "purrs", "add": 1}, {"pause": 1}, {"emote": "purrs {counter.purrs}."}]}]}])",
      R"("npcs": {)" + dog + "}"};
}

class Pets : public testing::Test {
 protected:
  Pets() { ann.ask("pay dealer 1"); }
  void TearDown() override { EXPECT_EQ(farm.server.core.env.metrics.faults, 0); }

  Farmed farm{kennel_farm()};
  Client& ann = farm.ann;
};

TEST_F(Pets, FollowStayAndComeToHeel) {
  EXPECT_EQ(ann.ask("collie, stay"), "You tell the collie to stay.\n");
  EXPECT_THAT(ann.ask("north"), Not(HasSubstr("collie")));
  EXPECT_THAT(ann.ask("south"), HasSubstr("The collie is waiting here for you."));
  ann.ask("order collie follow");
  EXPECT_THAT(ann.ask("north"), HasSubstr("The collie is at your heel."));
  farm.wait(seconds(200));
  EXPECT_THAT(ann.ask("look"), HasSubstr("The collie is at your heel."));
}

TEST_F(Pets, FightForTheirHeroWhoGetsTheCredit) {
  ann.type({"north", "auto"});
  std::string seen = ann.ask("order collie attack fox");
  seen += farm.wait(seconds(20));
  EXPECT_THAT(seen, AllOf(HasSubstr("The collie hits the fox"), HasSubstr("7 experience")));
  EXPECT_FALSE(farm.state().room(farm.hero("ann").room).fight);
}

TEST_F(Pets, DoTricksAndComeBackIntoAFight) {
  EXPECT_THAT(ann.ask("order collie count 3"), HasSubstr("The collie barks 3 times."));
  EXPECT_EQ(ann.ask("order cat stay"), "You see no \"cat\" here.\n");
  EXPECT_EQ(ann.ask("order collie sit"), "You tell the collie to stay.\n");
  ann.type({"order collie follow", "north", "order collie stay"});
  EXPECT_THAT(ann.ask("attack bull"), Not(HasSubstr("collie")));
  std::string seen = ann.ask("order collie follow");
  seen += ann.ask("attack");
  EXPECT_THAT(seen + ann.ask("attack"), HasSubstr("The collie hits the bull"));
}

TEST(PetsOnTiles, DoNotStopARun) {
  Farmed farm(
      R"({"game": {"mode": "shared", "triggers": [{"action": "adopt", "effect": {"pet": "dog"}}]}, "npcs": {"dog": {"name": "dog"}},
    "levels": {"field": {"name": "Field", "description": "Grass.", "rows": ["@......"], "legend": {"@": {"start": true}}}}})");
  farm.ann.ask("adopt");
  EXPECT_THAT(farm.ann.ask("4e"),
              AllOf(HasSubstr("4 east"), HasSubstr("at your heel"), Not(HasSubstr("You stop"))));
}

TEST(KitGold, StaysLentThroughACreaturesHands) {
  Farmed farm(Farm{
      R"("mode": "shared", "hero": {"gold": 30})",
      R"("npcs": [{"id": "teller", "name": "teller", "triggers": [{"action": "pay", "effect": {"gold": 30}}]}])"});
  farm.player("bob").type({"pay teller 30", "drop 30 gold", "quit"});
  EXPECT_THAT(farm.ann.ask("look"), Not(HasSubstr("gold")));
}

TEST_F(Pets, AreSafeFromOtherPlayers) {
  Client& bob = farm.player("bob");
  EXPECT_EQ(bob.ask("order collie dismiss"), "The collie takes no orders from you.\n");
  EXPECT_EQ(bob.ask("attack collie"), "The collie is a pet, and no foe.\n");
  EXPECT_EQ(bob.ask("shoo collie"), "The collie takes no orders from you.\n");
  EXPECT_THAT(bob.ask("look"), HasSubstr("The collie is here with Ann."));
}

TEST_F(Pets, LeaveAndReturnWithTheirHero) {
  Client& bob = farm.player("bob");
  ann.ask("play keep");
  EXPECT_THAT(ann.ask("look") + bob.ask("look"), Not(HasSubstr("collie")));
  EXPECT_THAT(ann.ask("leave"), HasSubstr("The collie is at your heel."));
  ann.type({"order collie stay", "north", "quit"});
  EXPECT_THAT(bob.ask("look"), Not(HasSubstr("collie")));
  EXPECT_THAT(farm.player("ann").ask("look"), HasSubstr("The collie is at your heel."));
}

TEST_F(Pets, ComeBackWhenTheirDefinitionDoes) {
  farm.save(kennel_farm("").json());
  EXPECT_THAT(ann.ask("look") + ann.ask("north"), Not(HasSubstr("collie")));
  farm.save(kennel_farm().json());
  EXPECT_THAT(ann.ask("look"), HasSubstr("The collie is at your heel."));
}

TEST_F(Pets, AFourthIsRefusedAndCostsNothing) {
  ann.type({"pay dealer 1", "pay dealer 1"});
  EXPECT_EQ(ann.ask("pay dealer 1"), "You have as many pets as you can look after.\n");
  EXPECT_EQ(farm.hero("ann").gold, 7);
  EXPECT_THAT(ann.ask("order collie dismiss"), HasSubstr("gone for good"));
  EXPECT_EQ(farm.hero("ann").pets.size(), 3U);
  ann.ask("yes");
  EXPECT_EQ(farm.hero("ann").pets.size(), 2U);
}

TEST_F(Pets, ATamedCreatureRespawnsAndCannotBeTamedAway) {
  Client& bob = farm.player("bob");
  ann.type({"north", "stroke stray"});
  bob.type({"north", "stroke stray"});
  EXPECT_TRUE(farm.hero("bob").pets.empty());
  EXPECT_EQ(farm.wait(seconds(1)), "The stray purrs 1.\n");
  ann.ask("south");
  farm.wait(seconds(130));
  bob.ask("stroke stray");
  EXPECT_EQ(farm.hero("bob").pets.size(), 1U);
  EXPECT_EQ(farm.hero("ann").pets.size(), 2U);
}

TEST_F(Pets, OneThatDiesIsGoneAndLeavesNoCorpse) {
  ann.type({"north", "auto", "order collie attack bull"});
  for (int second = 0; second < 40 && !farm.hero("ann").pets.empty(); ++second) {
    farm.wait(seconds(1));
  }
  EXPECT_TRUE(farm.hero("ann").pets.empty());
  EXPECT_THAT(ann.ask("look"), Not(HasSubstr("collie")));
}

}  // namespace
}  // namespace test
