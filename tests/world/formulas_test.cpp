#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/table.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/damage.h"
#include "world/play/movement.h"
#include "world/play/rewards.h"
#include "world/play/skills.h"
#include "world/play/trade.h"

namespace test {
namespace {

using namespace world;

// The worked values are those in docs/rpg.md.
class Formulas : public testing::Test {
 protected:
  /// A knight, and so many witches, in the room of a creature.
  Thing meet(const std::string& room, std::size_t witches = 0) {
    std::vector<HeroId> party{kAnn, kBob, kCy};
    party.resize(1 + witches);
    table.emplace(test_world("vale"), party);
    for (const HeroId id : party) {
      table->act(id, order::ChooseClass{ClassId::of(id == kAnn ? "knight" : "witch")});
    }
    here = RoomId::of(room);
    table->act(kAnn, builder_action::Goto{here});
    return table->state().creatures_in(here).front();
  }

  [[nodiscard]] State state() const { return table->state(); }
  [[nodiscard]] Item sword() const { return table->item(kAnn, "sword"); }

  std::optional<Table> table;
  RoomId here;
};

TEST_F(Formulas, ABlowIsRollPlusStrengthLessDefence) {
  const Thing king = meet("throne");
  EXPECT_EQ(compute_attack(state(), here, kAnn, king, sword(), 100, DamageRoll{6, false}).damage,
            7);
  EXPECT_EQ(compute_attack(state(), here, kAnn, king, sword(), 100, DamageRoll{6, true}).damage,
            13);
  EXPECT_EQ(compute_attack(state(), here, kAnn, king, sword(), 150, DamageRoll{6, false}).damage,
            11);
  EXPECT_EQ(compute_attack(state(), here, kAnn, king, sword(), 10, DamageRoll{2, false}).damage, 1);
}

TEST_F(Formulas, AccuracyMeetsEvasionAndTheDarkCostsTwentyFive) {
  const Thing fox = meet("copse");
  EXPECT_EQ(chance_to_hit(state(), here, kAnn, fox), 80);
  EXPECT_EQ(chance_to_hit(state(), here, fox, kAnn), 100);
  EXPECT_EQ(chance_to_hit(state(), RoomId::of("store"), kAnn, fox), 55);
}

TEST_F(Formulas, ASkillAddsPowerAndResistanceScalesIt) {
  const Thing fox = meet("copse", 1);
  EXPECT_EQ(compute_skill_damage(state(), here, kBob, SkillId::of("bolt"), fox, 5).damage, 9);
  const Thing king = meet("throne");
  EXPECT_EQ(resisted(state(), here, king, 7, "fire").damage, 3);
  EXPECT_EQ(resisted(state(), here, king, 7, "poison").damage, 10);
  EXPECT_EQ(resisted(state(), here, king, 7, "cold").result, event::Struck::Result::Immune);
}

TEST_F(Formulas, AShieldTakesDamageUntilItIsUsedUp) {
  meet("green");
  table->game.heroes.at(kAnn).combat.affects = {{AffectId::of("shield"), 9}};
  Change change(*table->world, table->game);
  apply_damage(change, {kAnn, here}, resisted(change, here, kAnn, 7, "fire"));
  EXPECT_EQ(change.health(kAnn), 28);
  EXPECT_TRUE(change.hero(kAnn).combat.affects.empty());
}

TEST_F(Formulas, FleeingGoesBySpeed) {
  const Thing fox = meet("copse");
  table->act(kAnn, turn_action::Attack{fox, {}});
  EXPECT_EQ(chance_to_flee(state(), kAnn), 50);
}

TEST_F(Formulas, CreaturesScaleAndSpoilsAreDivided) {
  const Thing fox = meet("copse", 2);
  EXPECT_EQ(scaled(state(), here, 20, 80), 52);
  EXPECT_EQ(stats_of(state(), here, fox).hp, 62);
  Change change(*table->world, table->game);
  apply_damage(change, {kAnn, here}, resisted(change, here, fox, 99, ""));
  static_cast<void>(change.commit());
  table->act(kBob, turn_action::Loot{});
  for (const HeroId id : {kAnn, kBob, kCy}) {
    EXPECT_EQ(state().hero(id).experience, 9);
    EXPECT_EQ(state().hero(id).gold, 12 + (id == kBob ? 4 : 3));
  }
}

TEST_F(Formulas, AShopPaysItsPercent) {
  EXPECT_EQ(offer_for({.buys_percent = 50}, {.value = 15}), 7);
}

TEST_F(Formulas, AttributesAreFourLayersAndNobodyFallsWhenOneGoes) {
  meet("green");
  table->game.heroes.at(kAnn).experience = 10;
  table->act(kAnn, order::Learn{SkillId::of("rage")});
  table->act(kAnn, turn_action::Cast{SkillId::of("rage"), {}});
  const Layers layers = layers_of(state(), kAnn);
  EXPECT_EQ(std::tuple(layers.base.strength, layers.level.strength, layers.affects.strength),
            std::tuple(3, 1, 4));
  EXPECT_EQ(stats_of(state(), kAnn).hp, 45);
  table->game.heroes.at(kAnn).wounds = 40;
  table->go(kAnn, "east");
  table->go(kAnn, "west");
  EXPECT_EQ(stats_of(state(), kAnn).hp, 35);
  EXPECT_EQ(state().health(kAnn), 1);
}

TEST(Dice, RollsHitsAndLootComeAtTheirStatedRates) {
  Table table(test_world("vale"), {kAnn});
  Change change(*table.world, table.game);
  std::map<int, int> rolls;
  int hits = 0;
  for (int i = 0; i < 10'000; ++i) {
    ++rolls[change.roll({1, 2, 3})];
    hits += change.chance(80) ? 1 : 0;
  }
  EXPECT_EQ(std::pair(rolls.begin()->first, rolls.rbegin()->first), std::pair(3, 7));
  EXPECT_NEAR(rolls[5], 3333, 150);
  EXPECT_NEAR(hits, 8000, 150);

  int salves = 0;
  for (int i = 0; i < 1000; ++i) {
    kill(change, kAnn, table.world->start,
         spawn_creature(change, table.world->start, CreatureId::of("hound")));
    salves +=
        static_cast<int>(change.contents(change.room(table.world->start).loose.back().item).size());
  }
  EXPECT_NEAR(salves, 1500, 60);
}

}  // namespace
}  // namespace test
