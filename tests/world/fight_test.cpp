#include <gtest/gtest.h>

#include "tests/support/table.h"
#include "world/play/attacks.h"

namespace test {
namespace {

using namespace world;
using Result = event::Struck::Result;

/// A yard with weapons, and north of it a ring with these creatures. A speed of 100 or -100 fixes
/// a creature's place in the order.
WorldPointer arena(const std::string& creatures, const std::string& game = "") {
  return world_of(R"({"game": {)" + game + R"(},
    "graph": [{"id": "yard", "name": "Yard", "north": {"node": "ring"}},
              {"id": "ring", "name": "Ring", "south": {"node": "yard"}}],
    "rooms": {"ring": {"description": "Sand.", "npcs": [)" +
                  creatures + R"(]},
              "yard": {"description": "Racks.", "items": [
                {"id": "axe", "name": "axe", "destination": "inventory", "damage": 3},
                {"id": "pin", "name": "pin", "destination": "inventory", "damage": 1},
                {"id": "salt", "name": "salt", "destination": "inventory", "type": "salt"}]}}})");
}

std::string ogre(const std::string& stats, const std::string& more = "") {
  return R"({"id": "ogre", "name": "ogre", )" + more + R"( "stats": {)" + stats + "}}";
}

void go_north(Table& table, const std::vector<HeroId>& party) {
  for (const HeroId id : party) {
    if (table.room(id) == "yard") {
      table.go(id, "north");
    }
  }
}

HeroId in_turn(const Table& table) { return table.state().fight_of(kAnn)->waiting_for; }

TEST(Fight, TheAttackThatStartsItIsNoFreeBlow) {
  Table table(arena(ogre(R"("hp": 3, "damage": 4, "speed": 100)")), {kAnn});
  table.take(kAnn, "axe");
  table.go(kAnn, "north");
  table.act(kAnn, turn_action::Attack{});
  const std::vector<event::Struck> blows = table.last<event::Struck>();
  ASSERT_EQ(blows.size(), 2U);
  EXPECT_EQ(blows[0].target, Thing(kAnn));
  EXPECT_EQ(table.state().health(kAnn), 6);
  EXPECT_EQ(table.last<event::Died>().size(), 1U);
  EXPECT_EQ(table.game.progress.clock, 2);
}

TEST(Fight, OrderIsByInitiativeThenByArrival) {
  int ties = 0;
  const WorldPointer world = arena(ogre(R"("hp": 99, "damage": 1)", R"("aggressive": true,)"));
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Table table(world, {kAnn, kBob, kCy}, seed);
    go_north(table, {kCy, kBob});
    const std::vector<Fighter> order = table.last<event::FightBegan>().at(0).order;
    ASSERT_EQ(order.size(), 4U);
    for (std::size_t i = 1; i < order.size(); ++i) {
      ASSERT_GE(order[i - 1].initiative, order[i].initiative);
      if (const auto* first = std::get_if<HeroId>(&order[i - 1].who);
          first != nullptr && order[i - 1].initiative == order[i].initiative) {
        ASSERT_LT(*first, std::get<HeroId>(order[i].who));
        ++ties;
      }
    }
  }
  EXPECT_GT(ties, 5);
}

TEST(Fight, AWeaknessBeatsTheBestWeaponWhichBeatsTheRest) {
  Table table(arena(ogre(R"("hp": 99, "weaknesses": ["Salt"])")), {kAnn});
  const RoomId ring = RoomId::of("ring");
  const auto best = [&] {
    return best_attack(table.state(), ring, kAnn, table.world->room(ring).creatures[0]);
  };
  EXPECT_EQ(best().result, Result::Harmless);
  table.take(kAnn, "pin");
  table.take(kAnn, "axe");
  EXPECT_EQ(best().damage, 3);
  table.take(kAnn, "salt");
  EXPECT_EQ(best().result, Result::Weakness);
  EXPECT_EQ(best().health_left, 0);
}

TEST(Fight, EndsWhenNobodyCanHurtAnOpponentButFirstShowsWhy) {
  Table table(arena(ogre(R"("speed": 100, "weaknesses": ["salt"])")), {kAnn});
  table.take(kAnn, "axe");
  table.go(kAnn, "north");
  table.act(kAnn, turn_action::Attack{});
  EXPECT_EQ(table.last<event::Struck>().back().result, Result::Immune);
  EXPECT_TRUE(table.last<event::FightEnded>().at(0).stalemate);
  EXPECT_EQ(table.state().fight_of(kAnn), nullptr);
}

class LongFight : public testing::Test {
 protected:
  LongFight() { go_north(table, {kAnn, kBob}); }

  Table table{arena(ogre(R"("hp": 99, "damage": 1, "speed": -100)", R"("aggressive": true,)")),
              {kAnn, kBob}};
};

TEST_F(LongFight, AnEarlyActionIsKeptForItsTurn) {
  const HeroId first = in_turn(table);
  const HeroId second = first == kAnn ? kBob : kAnn;
  table.act(second, turn_action::Attack{});
  EXPECT_TRUE(table.last<event::Struck>().empty());
  table.act(first, turn_action::Attack{});
  EXPECT_EQ(table.last<event::Struck>().at(1).attacker, Thing(second));
}

TEST_F(LongFight, LookingAndImpossibleDeedsCostNoTurn) {
  const Fight before = *table.state().fight_of(kAnn);
  table.act(in_turn(table), order::Examine{kAnn});
  table.act(in_turn(table), turn_action::Search{});
  table.go(in_turn(table), "south");
  EXPECT_TRUE(table.refused(Refusal::Fighting));
  EXPECT_TRUE(*table.state().fight_of(kAnn) == before);
}

TEST_F(LongFight, FleeingTakesTheWholePartyBack) {
  table.act(in_turn(table), turn_action::Flee{});
  EXPECT_EQ(table.room(kAnn) + table.room(kBob), "yardyard");
  EXPECT_FALSE(table.state().room(RoomId::of("ring")).fight);
}

TEST_F(LongFight, AWimpyHeroFleesByThemselvesOnceHurtEnough) {
  for (const HeroId id : {kAnn, kBob}) {
    table.act(id, order::SetTactics{false, 8});
  }
  while (table.state().fight_of(kAnn) != nullptr) {
    table.time_up(kAnn);
  }
  EXPECT_EQ(table.room(kAnn), "yard");
  EXPECT_EQ(std::min(table.state().health(kAnn), table.state().health(kBob)), 8);
}

TEST_F(LongFight, ALatecomerActsFromTheNextRound) {
  table.apply(action::Enter{{kCy}});
  table.act(kCy, turn_action::Attack{});
  const int round = table.state().fight_of(kCy)->round;
  while (table.state().fight_of(kCy)->round == round) {
    EXPECT_TRUE(find_fighter(*table.state().fight_of(kCy), kCy)->queued);
    table.time_up(kAnn);
  }
}

TEST_F(LongFight, AStaleTimerDoesNothing) {
  const action::TimeUp timer{RoomId::of("ring"), table.state().fight_of(kAnn)->turn};
  table.apply(timer);
  EXPECT_EQ(table.last<event::TurnTimedOut>().size(), 1U);
  table.apply(timer);
  EXPECT_TRUE(table.events.empty());
}

TEST_F(LongFight, AfterADropTheFirstTurnWaitsTheFullTimeAndTheNextDoesNot) {
  const HeroId dropped = in_turn(table);
  table.act(dropped, order::SetPresence{Presence::Gone});
  EXPECT_EQ(table.state().fight_of(kAnn)->pace, Pace::FullTurn);
  table.time_up(kAnn);
  table.time_up(kAnn);
  EXPECT_EQ(in_turn(table), dropped);
  EXPECT_EQ(table.state().fight_of(kAnn)->pace, Pace::Readable);
}

TEST_F(LongFight, IsPausedWhileNobodyIsConnected) {
  table.act(kAnn, order::SetPresence{Presence::Gone});
  table.act(kBob, order::SetPresence{Presence::Gone});
  table.time_up(kAnn);
  EXPECT_TRUE(table.events.empty());
  table.act(kBob, order::SetPresence{Presence::Present});
  EXPECT_EQ(table.last<event::Waiting>().at(0).pace, Pace::FullTurn);
}

TEST_F(LongFight, NoBlowFallsOnTheDisconnectedWhenTheLastOneConnectedLeaves) {
  table.time_up(kAnn);
  const HeroId leaver = in_turn(table);
  table.act(leaver == kAnn ? kBob : kAnn, order::SetPresence{Presence::Gone});
  table.act(leaver, order::Leave{});
  EXPECT_TRUE(table.last<event::Struck>().empty());
  table.apply(action::Enter{{leaver}});
  EXPECT_EQ(table.last<event::Struck>().size(), 1U);
}

TEST_F(LongFight, GoesOnWhenTheOneInTurnLeavesForGood) {
  const HeroId leaver = in_turn(table);
  const HeroId stayer = leaver == kAnn ? kBob : kAnn;
  table.act(leaver, order::Leave{true});
  EXPECT_EQ(table.state().fight_of(stayer)->waiting_for, stayer);
}

TEST(Fight, GoesOnWhenTheNextInTurnFallsAndTheyGetUpAfterAWin) {
  Table table(arena(ogre(R"("hp": 3, "damage": 10, "speed": 100)", R"("aggressive": true,)"),
                    R"("hero": {"stats": {"damage": 3}})"),
              {kAnn, kBob});
  go_north(table, {kAnn, kBob});
  const HeroId fallen = table.last<event::Fell>().at(0).hero;
  table.act(fallen, turn_action::Attack{});
  EXPECT_TRUE(table.refused(Refusal::Down));
  table.act(in_turn(table), turn_action::Attack{});
  EXPECT_EQ(table.state().health(fallen), 1);
  EXPECT_EQ(table.game.progress.outcome, Outcome::Undecided);
}

TEST(Fight, HeroesAndPeacefulCreaturesAreSafeUnlessTheWorldSaysOtherwise) {
  Table safe(test_world("green"), {kAnn, kBob});
  safe.act(kAnn, turn_action::Attack{kBob, {}});
  EXPECT_TRUE(safe.refused(Refusal::NoDuels));
  safe.act(kAnn, turn_action::Attack{safe.state().creatures_in(safe.world->start).at(0), {}});
  EXPECT_TRUE(safe.refused(Refusal::Peaceful));

  Table rough(test_world("pit"), {kAnn, kBob});
  rough.go(kAnn, "down");
  rough.act(kAnn, turn_action::Attack{rough.state().creatures_in(RoomId::of("pit")).at(0), {}});
  EXPECT_EQ(rough.last<event::Died>().size(), 1U);
}

TEST(Ending, ThePlayerLosesOnlyWhenTheConditionHoldsForEveryHero) {
  const std::string lose = R"("lose-condition": {"source": "player", "condition":
      {"type": "comparison", "left": "hp", "symbol": "<", "right": "10"}})";
  Table table(arena(ogre(R"("hp": 99, "damage": 1)", R"("aggressive": true,)"), lose),
              {kAnn, kBob});
  go_north(table, {kAnn, kBob});
  while (table.game.progress.outcome == Outcome::Undecided) {
    EXPECT_EQ(std::max(table.state().health(kAnn), table.state().health(kBob)), 10);
    table.time_up(kAnn);
  }
  EXPECT_EQ(table.last<event::Ended>().at(0).outcome, Outcome::Defeat);
  EXPECT_EQ(std::max(table.state().health(kAnn), table.state().health(kBob)), 9);
}

TEST(Ending, ReachingTheSceneWinsBeforeItsGuardCanStrike) {
  const std::string win = R"("win-condition": {"source": "gamestate", "condition":
      {"type": "comparison", "left": "currentscene", "symbol": "=", "right": "ring"}})";
  Table table(arena(ogre(R"("damage": 99, "speed": 100)", R"("aggressive": true,)"), win), {kAnn});
  table.go(kAnn, "north");
  EXPECT_EQ(table.last<event::Ended>().at(0).outcome, Outcome::Victory);
  table.go(kAnn, "south");
  EXPECT_TRUE(table.events.empty());
}

}  // namespace
}  // namespace test
