#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/table.h"
#include "world/play/apply.h"
#include "world/play/attributes.h"
#include "world/play/tactics.h"

namespace test {
namespace {

using namespace world;

/// A row of rooms r0 to r19 that runs east, with a short cut from r4 to r1 and a creature in r4.
WorldPointer row(const std::string& creature, const std::string& game = "") {
  std::string graph;
  std::string rooms;
  for (int i = 0; i < 20; ++i) {
    const auto id = [](int number) { return "\"r" + std::to_string(number) + "\""; };
    graph += "{\"id\": " + id(i) + ", \"name\": \"Room\"" +
             (i > 0 ? ", \"west\": " + id(i - 1) : "") +
             (i < 19 ? ", \"east\": " + id(i + 1) : "") + (i == 4 ? R"(, "down": "r1"},)" : "},");
    rooms += id(i) + R"(: {"description": "."},)";
  }
  rooms = replaced(rooms, R"("r4": {)",
                   R"("r4": {"npcs": [{"id": "beast", "name": "beast", )" + creature + "}],");
  return world_of(R"({"game": {)" + game +
                  R"("rest-hp": 1, "hero": {"stats": {"hp": 100, "damage": 1, "speed": 50}}},
    "skills": {"bite": {"name": "bite", "damage": 3, "cooldown": 1}, "lick": {"name": "lick", "target": "self", "heal": 4, "cost": 1},
               "glare": {"name": "glare", "effect": {"apply": "stun"}}},
    "effects": {"stun": {"name": "stunned", "stun": true, "duration": 1000}},
    "graph": [)" + graph +
                  R"(], "rooms": {)" + rooms + "}}");
}

std::string room_of_beast(const Table& table) {
  for (const RoomId id : table.world->room_order) {
    if (!table.state().creatures_in(id).empty()) {
      return table.world->room(id).key;
    }
  }
  return "nowhere";
}

void go_to(Table& table, const char* room) {
  table.act(kAnn, builder_action::Goto{RoomId::of(room)});
}

TEST(Creatures, AChaserTakesTheShortestPathAndGoesHomeWhenItHasLostThem) {
  Table table(row(R"("aggressive": true, "chases": 2, "stats": {"hp": 50, "damage": 1})"), {kAnn});
  table.go(kAnn, "east");
  EXPECT_EQ(room_of_beast(table), "r1");
  ASSERT_NE(table.state().fight_of(kAnn), nullptr);
  table.act(kAnn, turn_action::Flee{});
  EXPECT_EQ(table.state().fight_of(kAnn), nullptr);
  go_to(table, "r7");
  for (int i = 0; i < 8; ++i) {
    table.go(kAnn, i % 2 == 0 ? "east" : "west");
  }
  EXPECT_EQ(room_of_beast(table), "r4");
}

TEST(Creatures, AChaserCutsARestShort) {
  Table table(row(R"("aggressive": true, "chases": 3, "stats": {"hp": 50, "damage": 1})"), {kAnn});
  go_to(table, "r7");
  table.game.heroes.at(kAnn).wounds = 20;
  table.act(kAnn, order::Rest{});
  EXPECT_TRUE(table.last<event::Rested>().at(0).interrupted);
  EXPECT_EQ(table.state().health(kAnn), 83);
  EXPECT_NE(table.state().fight_of(kAnn), nullptr);
}

TEST(Creatures, AWandererKeepsToItsRangeAndOneFarFromAnyHeroCostsNothing) {
  Table table(row(R"("wanders": 1, "range": 1)", R"("mode": "shared", "tick-seconds": 1,)"),
              {kAnn});
  std::set<std::string> visited;
  for (int i = 0; i < 100; ++i) {
    table.tick(1);
    visited.insert(room_of_beast(table));
  }
  EXPECT_THAT(visited, testing::IsSupersetOf({"r3", "r4", "r5"}));
  EXPECT_THAT(visited, testing::IsSubsetOf({"r1", "r2", "r3", "r4", "r5"}));
  go_to(table, "r19");
  Touched touched;
  for (int i = 0; i < 100; ++i) {
    world::apply(*table.world, table.game, action::Tick{}, &touched);
  }
  EXPECT_FALSE(touched.any);
}

TEST(Creatures, ASleeperLetsHeroesByAndMissesTheFirstRound) {
  Table table(
      row(R"("aggressive": true, "asleep": 0, "stats": {"hp": 50, "damage": 7, "speed": 99})"),
      {kAnn});
  go_to(table, "r4");
  EXPECT_EQ(table.state().fight_of(kAnn), nullptr);
  table.act(kAnn, turn_action::Attack{});
  EXPECT_EQ(table.last<event::Struck>().at(0).attacker, Thing(kAnn));
  EXPECT_EQ(table.state().health(kAnn), 93);
}

TEST(Creatures, OneThatHasRunIsNotDeadAndRespawnsOnlyOnce) {
  Table table(row(R"("flees": 90, "lair": "r8", "stats": {"hp": 10, "damage": 1})",
                  R"("mode": "shared", "respawn": {"seconds": 10},)"),
              {kAnn});
  go_to(table, "r4");
  table.act(kAnn, turn_action::Attack{});
  EXPECT_EQ(room_of_beast(table), "r8");
  EXPECT_EQ(
      table.state().health(RoomId::of("r8"), table.state().creatures_in(RoomId::of("r8")).at(0)),
      9);
  table.tick(30);
  EXPECT_EQ(room_of_beast(table), "r4");
  EXPECT_TRUE(table.state().creatures_in(RoomId::of("r8")).empty());
}

TEST(Creatures, WeighABlowASkillAndHealing) {
  Table table(row(R"("skills": ["bite", "lick"], "stats": {"hp": 6, "mana": 1, "damage": 2})"),
              {kAnn});
  go_to(table, "r4");
  std::vector<std::string> turns;
  for (int i = 0; i < 5; ++i) {
    table.act(kAnn, turn_action::Attack{});
    const std::vector<event::Cast> casts = table.last<event::Cast>();
    turns.push_back(casts.empty() ? "blow" : table.world->skills.at(casts.front().skill).key);
  }
  EXPECT_THAT(turns, testing::ElementsAre("bite", "blow", "bite", "lick", "bite"));
}

TEST(Creatures, OneThatOnlyStunsCannotHoldTheServer) {
  Table table(row(R"("skills": ["glare"], "stats": {"hp": 50})"), {kAnn});
  go_to(table, "r4");
  table.act(kAnn, turn_action::Attack{});
  EXPECT_LT(table.last<event::Stunned>().size(), 5U);
  EXPECT_EQ(table.last<event::Waiting>().at(0).pace, Pace::Readable);
}

}  // namespace
}  // namespace test
