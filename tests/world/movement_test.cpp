#include <gtest/gtest.h>

#include "tests/support/table.h"

namespace test {
namespace {

using namespace world;

TEST(Movement, DistanceIsTime) {
  Table table(test_world("keep"), {kAnn});
  table.go(kAnn, "north");
  EXPECT_EQ(table.room(kAnn), "hall");
  EXPECT_EQ(table.game.progress.clock, 2);
}

TEST(Movement, LockedAndHiddenExitsTakeNoTimeAndNoVote) {
  Table table(test_world("keep"), {kAnn, kBob});
  table.go(kAnn, "north");
  table.go(kBob, "north");
  table.go(kAnn, "north");
  EXPECT_TRUE(table.refused(Refusal::Locked));
  table.go(kAnn, "down");
  EXPECT_TRUE(table.refused(Refusal::NoExit));
  EXPECT_FALSE(table.state().hero(kAnn).vote);
  EXPECT_EQ(table.game.progress.clock, 2);
}

TEST(Vote, HalfIsNotAMajority) {
  Table table(test_world("keep"), {kAnn, kBob, kCy, kDi});
  table.go(kAnn, "north");
  table.go(kBob, "north");
  table.go(kBob, "north");
  EXPECT_EQ(table.last<event::Voted>().at(0).votes, 2);
  EXPECT_EQ(table.last<event::Voted>().at(0).needed, 3);
  EXPECT_EQ(table.room(kDi), "gate");
  table.go(kCy, "north");
  EXPECT_EQ(table.room(kDi), "hall");
  EXPECT_FALSE(table.state().hero(kAnn).vote);
}

TEST(Vote, CanBeChanged) {
  Table table(test_world("keep"), {kAnn, kBob, kCy});
  table.go(kAnn, "north");
  table.go(kBob, "east");
  table.go(kAnn, "east");
  EXPECT_EQ(table.room(kCy), "shed");
}

TEST(Vote, TheLeaderDecidesWhenAllHaveVotedAndNoneHasAMajority) {
  Table table(test_world("keep"), {kAnn, kBob});
  table.apply(action::SetParty{{1}, {{kAnn, kBob}, kBob, PartyMode::Vote}});
  table.go(kBob, "east");
  table.go(kAnn, "north");
  EXPECT_EQ(table.last<event::TieBroken>().at(0).leader, kBob);
  EXPECT_EQ(table.room(kAnn), "shed");
}

TEST(Vote, IsCountedAgainWhenSomeoneGoesAwayOrLeaves) {
  for (const Order& going : {Order(order::SetPresence{Presence::Away}),
                             Order(order::SetPresence{Presence::Gone}), Order(order::Leave{})}) {
    Table table(test_world("keep"), {kAnn, kBob});
    table.go(kAnn, "east");
    table.act(kBob, going);
    EXPECT_EQ(table.room(kAnn), "shed");
    EXPECT_EQ(table.room(kBob), table.state().is_playing(kBob) ? "shed" : "gate");
  }
}

TEST(Vote, InLeaderModeOnlyTheLeaderMovesTheParty) {
  Table table(test_world("keep"), {kAnn, kBob});
  table.apply(action::SetParty{{1}, {{kAnn, kBob}, kAnn, PartyMode::Leader}});
  table.go(kBob, "east");
  EXPECT_TRUE(table.refused(Refusal::LeaderDecides));
  table.go(kAnn, "east");
  EXPECT_EQ(table.room(kBob), "shed");
}

TEST(Follow, MovesAChainOnceEvenIfItIsARing) {
  Table table(test_world("green"), {kAnn, kBob, kCy, kDi});
  table.act(kBob, order::Follow{kAnn});
  table.act(kCy, order::Follow{kBob});
  table.act(kAnn, order::Follow{kCy});
  table.go(kAnn, "north");
  EXPECT_EQ(table.last<event::Moved>().at(0).heroes, (std::vector{kAnn, kBob, kCy}));
  EXPECT_EQ(table.room(kDi), "green");
}

TEST(Movement, ACrowdOfMoreThanFiftyIsNotToldOfComingsAndGoings) {
  Table table(test_world("green"), {kAnn});
  for (std::uint64_t id = 2; id <= 51; ++id) {
    table.apply(action::Enter{{HeroId{id}}});
  }
  EXPECT_EQ(table.events.at(0).witnesses.size(), 51U);
  table.go(kAnn, "north");
  EXPECT_EQ(table.events.at(0).witnesses, std::vector{kAnn});
  table.go(kBob, "north");
  EXPECT_EQ(table.events.at(0).witnesses.size(), 50U);
}

TEST(Leaving, DropsEverythingAndRejoiningGivesTheSameHero) {
  Table table(test_world("keep"), {kAnn, kBob});
  table.take(kBob, "key");
  table.game.heroes.at(kBob).wounds = 4;
  table.act(kBob, order::Leave{});
  EXPECT_EQ(table.count_at_hand(kAnn, "key"), 1);
  table.go(kAnn, "north");
  table.apply(action::Enter{{kBob}});
  EXPECT_EQ(table.room(kBob), "hall");
  EXPECT_EQ(table.state().health(kBob), 6);
  EXPECT_TRUE(table.state().hero(kBob).items.empty());
}

TEST(Leaving, FiresNoTriggerOfWhatIsDropped) {
  Table table(test_world("keep"), {kAnn, kBob});
  table.take(kBob, "torch");
  table.act(kBob, order::Leave{});
  EXPECT_TRUE(table.game.statuses.contains(StatusId::of("light")));
}

TEST(Entering, AHeroWhoseRoomNoLongerExistsWakesAtTheStart) {
  Table table(test_world("green"), {kAnn});
  table.act(kAnn, order::Leave{});
  table.game.heroes.at(kAnn).room = RoomId::of("demolished");
  table.apply(action::Enter{{kAnn}});
  EXPECT_EQ(table.room(kAnn), "green");
}

}  // namespace
}  // namespace test
