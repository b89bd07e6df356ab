#include "world/analysis/balance.h"

#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/worlds.h"

namespace test {
namespace {

using namespace world;

int runs() { return test::is_sanitized() ? 100 : 1000; }

TEST(Balance, EveryClassAloneAndTheMixedPartyBeatTheCampaignsBossMostTimesButNotAll) {
  const WorldPointer world = world_at(source_path("data/worlds/arrears"));
  const auto boss = std::find_if(world->encounters.begin(), world->encounters.end(),
                                 [](const Encounter& one) { return one.key == "boss"; });
  ASSERT_NE(boss, world->encounters.end());
  ASSERT_EQ(world->class_order.size(), 3U);
  std::vector<std::vector<ClassId>> parties{world->class_order};
  for (const ClassId id : world->class_order) {
    parties.push_back({id});
  }
  for (const std::vector<ClassId>& party : parties) {
    EXPECT_THAT(simulate(*world, *boss, party, runs(), 1).wins,
                testing::AllOf(testing::Ge(runs() * 55 / 100), testing::Le(runs() * 90 / 100)))
        << world->classes.at(party.front()).key << " in a party of " << party.size();
  }
}

TEST(Balance, IsExactWhereNoDiceMatter) {
  const WorldPointer world =
      world_of(R"({"game": {"hero": {"stats": {"hp": 10, "damage": 2, "speed": 30}}},
    "graph": [{"id": "a", "name": "A"}, {"id": "b", "name": "B"}], "rooms": {
      "a": {"description": ".", "npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 6, "damage": 2}}]},
      "b": {"description": ".", "npcs": [{"id": "ogre", "name": "ogre", "stats": {"hp": 60, "damage": 5}}]}}})");
  const std::vector<Encounter> encounters = encounters_of(*world);
  ASSERT_EQ(encounters.size(), 2U);
  const Balance rat = simulate(*world, encounters[0], {{}}, 10, 1);
  EXPECT_EQ(rat.wins, 10);
  EXPECT_NEAR(rat.rounds, 3, 1e-9);
  EXPECT_NEAR(rat.health, 0.6, 1e-9);
  EXPECT_EQ(simulate(*world, encounters[1], {{}}, 10, 1).wins, 0);
}

}  // namespace
}  // namespace test
