#include <gtest/gtest.h>

#include "tests/support/table.h"

namespace test {
namespace {

using namespace world;

TEST(Respawn, RestoresEverythingEvenWhileSomeoneHoldsACopy) {
  Table table(test_world("green"), {kAnn});
  table.take(kAnn, "key");
  table.handle(kAnn, "ring", "bell");
  table.go(kAnn, "north");
  table.handle(kAnn, "use", "key");
  table.handle(kAnn, "break", "crate");
  table.take(kAnn, "plank");
  table.act(kAnn, turn_action::Attack{});
  table.time_up(kAnn);
  table.tick(59);
  EXPECT_TRUE(table.state().creatures_in(RoomId::of("field")).empty());
  table.tick(1);

  EXPECT_TRUE(table.game.rooms.empty() && table.game.doors.empty() && table.game.statuses.empty());
  EXPECT_EQ(table.count_at_hand(kAnn, "crate"), 1);
  table.go(kAnn, "south");
  table.take(kAnn, "key");
  EXPECT_EQ(table.state().hero(kAnn).items.size(), 3U);
  EXPECT_NE(table.state().hero(kAnn).items.front().id, table.state().hero(kAnn).items.back().id);
}

TEST(Respawn, SparesADoorThatWasOnlyJustOpened) {
  Table table(test_world("green"), {kAnn});
  table.tick(50);
  table.handle(kAnn, "ring", "bell");
  table.tick(10);
  EXPECT_NE(table.state().exit(table.world->start, Direction::Down), nullptr);
  table.tick(60);
  EXPECT_EQ(table.state().exit(table.world->start, Direction::Down), nullptr);
}

TEST(Respawn, OnlyThingsDroppedLongAgoDecay) {
  Table table(test_world("green"), {kAnn});
  table.take(kAnn, "coin");
  table.go(kAnn, "north");
  table.act(kAnn, turn_action::Drop{{table.item(kAnn, "coin")}});
  table.tick(119);
  EXPECT_EQ(table.count_at_hand(kAnn, "coin"), 1);
  table.tick(1);
  EXPECT_EQ(table.count_at_hand(kAnn, "coin"), 0);
}

TEST(Respawn, DoesNotHealACreatureInTheMiddleOfAFight) {
  Table table(test_world("green"), {kAnn});
  table.go(kAnn, "north");
  table.act(kAnn, turn_action::Attack{});
  table.tick(60);
  const RoomId field = RoomId::of("field");
  EXPECT_EQ(table.state().health(field, table.state().creatures_in(field).at(0)), 3);
}

TEST(SharedWorld, ADoorWithOneIdIsOneDoorFromBothSides) {
  Table table(test_world("green"), {kAnn});
  const Exit& inside = *table.world->room(RoomId::of("garden")).exit(Direction::West);
  EXPECT_TRUE(table.state().is_locked(inside));
  table.take(kAnn, "key");
  table.go(kAnn, "north");
  table.handle(kAnn, "use", "key");
  EXPECT_FALSE(table.state().is_locked(inside));
}

TEST(SharedWorld, OtherPeoplesWalkingDoesNotRunDownATimedStatus) {
  Table table(test_world("pit"), {kAnn, kBob});
  table.handle(kAnn, "rub", "charm");
  for (int i = 0; i < 5; ++i) {
    table.go(kBob, "down");
    table.go(kBob, "up");
  }
  table.tick(2);
  EXPECT_EQ(table.state().hero(kAnn).statuses.size(), 1U);
  table.tick(1);
  EXPECT_EQ(table.last<event::StatusEnded>().size(), 1U);
  EXPECT_TRUE(table.game.ticking.empty());
}

TEST(SharedWorld, AFallenHeroWakesAtTheStartWithTheirGear) {
  Table table(test_world("green"), {kAnn});
  table.take(kAnn, "key");
  table.go(kAnn, "north");
  table.go(kAnn, "west");
  for (int round = 0; round < 3; ++round) {
    table.time_up(kAnn);
  }
  EXPECT_EQ(table.room(kAnn), "green");
  EXPECT_EQ(table.state().health(kAnn), 10);
  EXPECT_EQ(table.state().hero(kAnn).items.size(), 1U);
}

TEST(SharedWorld, AHeroGoneForGoodLeavesTheirThingsWhereTheyLastStood) {
  Table table(test_world("green"), {kAnn, kBob});
  table.take(kBob, "key");
  table.act(kBob, order::Leave{});
  EXPECT_EQ(table.count_at_hand(kAnn, "key"), 0);
  table.act(kBob, order::Leave{true});
  EXPECT_EQ(table.count_at_hand(kAnn, "key"), 1);
  EXPECT_FALSE(table.game.heroes.contains(kBob));
}

TEST(Apply, KeepsNothingOfAnActionThatThrows) {
  Table table(test_world("keep"), {kAnn});
  table.take(kAnn, "torch");
  // The move is half made when the rules find that the room's creature has no definition.
  auto broken = std::make_shared<World>(*table.world);
  broken->creatures = {};
  table.world = broken;
  const Game before = table.game;
  EXPECT_THROW(table.go(kAnn, "east"), std::out_of_range);
  EXPECT_TRUE(table.game == before);
}

}  // namespace
}  // namespace test
