#include <gmock/gmock.h>

#include "tests/support/table.h"
#include "world/load/load.h"
#include "world/map/map.h"

namespace test {
namespace {

using namespace world;
using testing::HasSubstr;
using testing::Not;

/// A square in no zone, and east of it a wood whose respawn is `schedule`.
WorldPointer wood(const std::string& schedule) {
  const Loaded loaded = load_world(
      "test",
      {{"a.json",
        R"({"game": {"mode": "shared", "recall": true, "tick-seconds": 1, "respawn": {"seconds": 100, "decay-seconds": 5}},
         "graph": [{"id": "square", "name": "Square", "east": "edge"}],
         "rooms": {"square": {"description": "-", "items": {"id": "coin", "name": "coin", "value": 1}}}})"},
       {"b.json", R"({"zone": {"id": "wood", "name": "Wood", "respawn": )" + schedule + R"(},
         "graph": [{"id": "edge", "name": "Edge", "west": "square", "east": "glade", "north": "shrine", "south": "hut"},
                   {"id": "hut", "name": "Hut", "north": "edge"}, {"id": "shrine", "name": "Shrine", "south": "edge"}],
         "rooms": {"edge": {"description": "-", "items": ["coin", {"id": "box", "name": "box", "contents": [], "status": "closed"}],
                            "exits": {"south": {"status": "closed"}}, "npcs": {"id": "hare", "name": "hare", "wanders": 1}},
                   "hut": {"description": "-", "bars-creatures": true},
                   "shrine": {"description": "-", "peaceful": true, "bars-creatures": true,
                              "npcs": {"id": "wolf", "name": "wolf", "aggressive": true, "stats": {"hp": 5, "damage": 1}}}}})"},
       {"c.json",
        R"({"zone": "wood", "graph": [{"id": "glade", "name": "Glade", "west": "edge"}], "rooms": {"glade": {"description": "-"}}})"}});
  EXPECT_EQ(loaded.report.text(), "");
  return loaded.world;
}

/// Takes both coins, and opens the box and the door.
Table plundered(const std::string& schedule) {
  Table table(wood(schedule), {kAnn});
  table.take(kAnn, "coin");
  table.go(kAnn, "east");
  table.act(kAnn, turn_action::Take{{table.state().items_in(RoomId::of("edge")).front()}, {}});
  table.handle(kAnn, "open", "box");
  table.go(kAnn, "south");
  return table;
}

std::size_t items_in(const Table& table, const char* room) {
  return table.state().items_in(RoomId::of(room)).size();
}

TEST(Zone, RespawnsItsRoomsDoorsAndContainersOnItsOwnSchedule) {
  Table table = plundered(R"({"seconds": 130})");
  table.tick(129);
  EXPECT_EQ(items_in(table, "square"), 1U);
  EXPECT_EQ(items_in(table, "edge"), 1U);
  EXPECT_EQ(table.game.doors.size() + table.game.containers.size(), 2U);
  table.tick(1);
  EXPECT_EQ(items_in(table, "edge"), 2U);
  EXPECT_EQ(table.game.doors.size() + table.game.containers.size(), 0U);
}

TEST(Zone, CanWaitUntilItIsEmpty) {
  Table table = plundered(R"({"seconds": 30, "when": "empty"})");
  table.tick(30);
  EXPECT_EQ(items_in(table, "edge"), 1U);
  table.act(kAnn, order::Recall{});
  EXPECT_EQ(table.room(kAnn), "square");
  table.tick(30);
  EXPECT_EQ(items_in(table, "edge"), 2U);
}

TEST(Zone, ThatNeverRespawnsStillLosesItsLitter) {
  Table table = plundered(R"({"when": "never"})");
  table.act(kAnn, turn_action::Drop{{table.item(kAnn, "coin")}});
  table.act(kAnn, order::Recall{});
  table.tick(100);
  EXPECT_EQ(items_in(table, "edge"), 1U);
  EXPECT_EQ(items_in(table, "hut"), 0U);
}

TEST(Zone, KeepsItsWanderersOutOfOtherZonesAndBarredRooms) {
  Table table(wood("{}"), {kAnn});
  std::set<std::string> visited;
  for (int second = 0; second < 60; ++second) {
    table.tick(1);
    for (const auto& [id, room] : table.world->rooms) {
      const std::vector<Creature> here = table.state().creatures_in(id);
      if (!here.empty() && here.back().kind == CreatureId::of("hare")) {
        visited.insert(room.key);
      }
    }
  }
  EXPECT_THAT(visited, testing::ElementsAre("edge", "glade"));
}

TEST(Zone, IsDrawnAloneWithItsWaysOut) {
  const std::string picture = draw_map(*wood("{}"), ZoneId::of("wood"));
  EXPECT_THAT(picture, HasSubstr(">Glade<"));
  EXPECT_THAT(picture, HasSubstr(">[Square]<"));
  EXPECT_THAT(draw_map(*imported_world("circle"), ZoneId::of("31")), Not(HasSubstr("Smithy")));
}

TEST(PeacefulRoom, LetsNobodyStartAFight) {
  Table table(wood("{}"), {kAnn});
  table.go(kAnn, "east");
  table.go(kAnn, "north");
  table.act(kAnn, turn_action::Attack{});
  EXPECT_TRUE(table.refused(Refusal::PeacefulRoom));
  EXPECT_EQ(table.state().fight_of(kAnn), nullptr);
}

TEST(Recall, IsRefusedUnlessTheWorldAllowsIt) {
  Table table(test_world("green"), {kAnn});
  table.act(kAnn, order::Recall{});
  EXPECT_TRUE(table.refused(Refusal::NoRecall));
}

Loaded with_items(const std::string& items) {
  return load_world(
      "test",
      {{"a.json",
        R"({"graph": {"id": "a", "name": "A"}, "rooms": {"a": {"description": ["One.", "", " Two."]}}, "items": {)" +
            items + "}}"}});
}

TEST(Like, TakesTheKeysThatADefinitionLacks) {
  const Loaded loaded = with_items(
      R"("c": {"like": "b", "name": "club"}, "b": {"like": "a", "Value": 2}, "a": {"id": "a", "name": "stick", "value": 1, "damage": 3})");
  ASSERT_EQ(loaded.report.text(), "");
  const ItemKind& club = loaded.world->items.at(ItemId::of("c"));
  EXPECT_EQ(std::tuple(club.noun.name, club.value, club.damage.most()), std::tuple("club", 2, 3));
  EXPECT_EQ(loaded.world->room(RoomId::of("a")).description.standard, "One.\n\n Two.");
}

TEST(Like, TellsAFaultOnceAndRefusesCircles) {
  EXPECT_EQ(with_items(R"("a": {"name": "a", "value": "x", "odd": 1}, "b": {"like": "a"})")
                .report.diagnostics()
                .size(),
            2U);
  EXPECT_THAT(with_items(R"("a": {"name": "a", "like": "a"})").report.text(),
              HasSubstr("goes round in a circle"));
  EXPECT_THAT(with_items(R"("a": {"name": "a", "like": "z"})").report.text(),
              HasSubstr("'z' names nothing under 'items'"));
  EXPECT_THAT(
      with_items(R"("a": {"name": "a", "contents": "b"}, "b": {"name": "b", "contents": "a"})")
          .report.text(),
      HasSubstr("'a' holds itself"));
}

}  // namespace
}  // namespace test
