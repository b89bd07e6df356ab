#include "world/map/map.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>
#include <tuple>

#include "tests/support/worlds.h"
#include "world/map/notes.h"

namespace test {
namespace {

using namespace world;
using namespace world::chart;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Rooms "0", "1" and so on, with no exits.
World rooms_numbered(int count) {
  World world;
  for (int i = 0; i < count; ++i) {
    const std::string key = std::to_string(i);
    world.room_order.push_back(RoomId::of(key));
    world.rooms[RoomId::of(key)] = {.key = key, .name = "Room " + key};
  }
  world.start = world.room_order.front();
  return world;
}

RoomId nth(int index) { return RoomId::of(std::to_string(index)); }

Direction turned_round(Direction direction) {
  constexpr std::array<int, 10> kOpposites{2, 3, 0, 1, 6, 7, 4, 5, 9, 8};
  return static_cast<Direction>(kOpposites.at(static_cast<std::size_t>(direction)));
}

void lead(World& world, int from, Direction direction, int to) {
  Room& room = world.rooms.at(nth(from));
  if (room.exit(direction) == nullptr) {
    room.exits.push_back({.to = nth(to), .direction = direction});
  }
}

void join(World& world, int from, Direction direction, int to) {
  lead(world, from, direction, to);
  lead(world, to, turned_round(direction), from);
}

std::vector<std::string> notes_in(const Chart& chart, RoomId room) {
  std::vector<std::string> texts;
  for (const Note& note : chart.notes.at(room)) {
    texts.push_back(note.tag + "|" + note.text);
  }
  return texts;
}

/// No two rooms share a cell, each line points its way over no room, and no exit is left out.
void expect_sound(const World& world, const Layout& layout) {
  std::set<std::tuple<std::size_t, int, int>> taken;
  std::size_t exits = 0;
  for (const RoomId id : world.room_order) {
    const Spot& spot = layout.spots.at(id);
    ASSERT_TRUE(taken.emplace(spot.area, spot.cell.x, spot.cell.y).second);
    exits += world.room(id).exits.size();
  }
  std::vector<Link> links = layout.jumps;
  for (const Area& area : layout.areas) {
    for (const Link& link : area.lines) {
      const auto [index, a] = layout.spots.at(link.from);
      const Point b = layout.spots.at(link.out->to).cell;
      const Point step = step_of(link.out->direction);
      ASSERT_EQ((Point{std::clamp(b.x - a.x, -1, 1), std::clamp(b.y - a.y, -1, 1)}), step);
      for (Point at{a.x + step.x, a.y + step.y};
           (step.x == 0 || at.x != b.x) && (step.y == 0 || at.y != b.y);
           at = {at.x + step.x, at.y + step.y}) {
        ASSERT_FALSE(taken.contains({index, at.x, at.y}));
      }
      links.push_back(link);
    }
  }
  std::size_t shown = 0;
  for (const Link& link : links) {
    shown += link.back == nullptr ? 1 : 2;
  }
  EXPECT_EQ(shown, exits);
}

TEST(Picture, EveryCompassDirectionIsKept) {
  World world = rooms_numbered(9);
  for (int i = 0; i < 8; ++i) {
    join(world, 0, static_cast<Direction>(i), i + 1);
  }
  const Layout layout = lay_out(world);
  for (int i = 0; i < 8; ++i) {
    const Point step = step_of(static_cast<Direction>(i));
    EXPECT_EQ(layout.spots.at(nth(i + 1)).cell, (Point{1 + step.x, 1 + step.y}));
  }
}

TEST(Picture, ALoopWithUnequalSidesIsStretched) {
  World world = rooms_numbered(5);
  join(world, 0, Direction::East, 1);
  join(world, 1, Direction::East, 2);
  join(world, 2, Direction::South, 3);
  join(world, 3, Direction::West, 4);
  join(world, 4, Direction::North, 0);
  const Layout layout = lay_out(world);
  expect_sound(world, layout);
  EXPECT_TRUE(layout.jumps.empty());
}

TEST(Picture, RoomsThatWouldShareACellAreMovedApart) {
  World world = rooms_numbered(5);
  join(world, 0, Direction::East, 1);
  join(world, 1, Direction::North, 2);
  join(world, 0, Direction::North, 3);
  join(world, 3, Direction::East, 4);
  const Layout layout = lay_out(world);
  expect_sound(world, layout);
  EXPECT_TRUE(layout.jumps.empty());
}

TEST(Picture, ALinkThatCannotLieFlatIsLabelledAtBothEnds) {
  World world = rooms_numbered(3);
  join(world, 0, Direction::East, 1);
  join(world, 1, Direction::East, 2);
  join(world, 2, Direction::East, 0);
  const Chart chart(world, find_locks_and_goals(world));
  EXPECT_THAT(notes_in(chart, nth(2)), ElementsAre("A|east to Room 0"));
  EXPECT_THAT(notes_in(chart, nth(0)), ElementsAre("|start", "A|west to Room 2"));
}

TEST(Picture, FloorsAreApartAndASlideDoesNotJoinThem) {
  World world = rooms_numbered(3);
  join(world, 0, Direction::North, 1);
  join(world, 1, Direction::Up, 2);
  lead(world, 2, Direction::South, 0);
  const Chart chart(world, find_locks_and_goals(world));
  EXPECT_EQ(chart.layout.areas.size(), 2U);
  EXPECT_THAT(notes_in(chart, nth(2)),
              ElementsAre("A|down to Room 1 (floor 0)", "B|south to Room 0 (floor 0), one way"));
  EXPECT_THAT(notes_in(chart, nth(0)), ElementsAre("|start", "B|from Room 2 (floor +1)"));
}

TEST(Picture, NothingOverlapsInRandomWorlds) {
  for (unsigned seed = 1; seed <= 200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto below = [&](int limit) {
      return static_cast<int>(random() % static_cast<unsigned>(limit));
    };
    const int count = 1 + below(seed % 20 == 0 ? 400 : 40);
    World world = rooms_numbered(count);
    for (int i = count + below(count); i > 0; --i) {
      const int from = below(count);
      const auto direction = static_cast<Direction>(below(seed % 2 == 0 ? 4 : 10));
      const int to = below(count);
      (below(4) == 0 ? lead : join)(world, from, direction, to);
    }
    expect_sound(world, lay_out(world));
  }
}

TEST(Picture, TenThousandRoomsInASquareKeepEveryLink) {
  World world = rooms_numbered(10'000);
  for (int i = 0; i < 10'000; ++i) {
    if (i % 100 > 0) {
      join(world, i, Direction::West, i - 1);
    }
    if (i >= 100) {
      join(world, i, Direction::North, i - 100);
    }
  }
  EXPECT_TRUE(lay_out(world).jumps.empty());
}

TEST(Picture, OneWayExitsAreArrowsAndDistancesAreWritten) {
  World world = rooms_numbered(2);
  lead(world, 0, Direction::East, 1);
  world.rooms.at(nth(0)).exits.front().distance = 47;
  const auto heads = [&] {
    const std::string svg = draw_map(world);
    int count = 0;
    for (auto at = svg.find("ink head"); at != std::string::npos;
         at = svg.find("ink head", at + 1)) {
      ++count;
    }
    return count;
  };
  EXPECT_THAT(draw_map(world), HasSubstr(">47</text>"));
  const int one_way = heads();
  lead(world, 1, Direction::West, 0);
  EXPECT_EQ(heads(), one_way - 1);
}

TEST(Picture, NamesAreEscapedAndCutToFit) {
  World world = rooms_numbered(2);
  world.title = "</title>";
  world.rooms.at(nth(0)).name = "<b>&\x01\xEF\xBF\xBFz";
  world.rooms.at(nth(1)).name = std::string(200, 'x');
  const std::string svg = draw_map(world);
  EXPECT_THAT(svg, HasSubstr("<title>&lt;/title&gt;</title>"));
  EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;z</text>"));
  EXPECT_THAT(svg, HasSubstr("x…</text>"));
  EXPECT_THAT(svg, Not(HasSubstr(std::string(30, 'x'))));
}

TEST(Picture, LocksNameWhatOpensThemAndTheGoalIsMarked) {
  const WorldPointer world = world_of(R"({
    "game": {"win-condition": {"dead": "rat"}},
    "graph": [{"id": "a", "name": "Yard", "north": {"node": "b"}},
              {"id": "b", "name": "Hall", "south": {"node": "a"}}],
    "rooms": {
      "a": {"description": ".",
            "exits": {"north": {"id": "gate", "name": "gate", "status": "locked", "key": "key"}},
            "items": [{"id": "key", "name": "brass key", "destination": "inventory"},
                      {"id": "lever", "name": "lever", "triggers": [{"action": "pull",
                       "effect": {"statusUpdate": "unlocked", "target": "gate"}}]}]},
      "b": {"description": ".", "npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 1}}]}}})");
  const Chart chart(*world, find_locks_and_goals(*world));
  ASSERT_EQ(chart.locks_and_goals.locks.size(), 1U);
  EXPECT_THAT(draw_map(*world), HasSubstr(">brass key, or lever (pull)<"));
  EXPECT_THAT(notes_in(chart, RoomId::of("a")),
              ElementsAre("|start", "1|brass key", "1|lever (pull)"));
  EXPECT_THAT(notes_in(chart, RoomId::of("b")), ElementsAre("|goal", "|rat"));
  EXPECT_THAT(draw_map(*world), HasSubstr("gate, north from Yard"));
}

TEST(Picture, ALevelIsAGridWithItsLandmarksAndStairs) {
  const WorldPointer world = world_of(R"({
    "graph": [{"id": "yard", "name": "Yard", "down": {"node": "foot"}}],
    "rooms": {"yard": {"description": "."}},
    "levels": {"a": {"name": "Cistern", "description": ".", "rows": ["#<.+~W#"],
      "legend": {"<": {"id": "foot", "name": "Foot", "up": "yard"}, "W": {"name": "Well"}}}}})");
  const std::string svg = draw_map(*world);
  for (const char* part : {"Floor -1: Cistern", ">Well<", "up to Yard (floor 0)"}) {
    EXPECT_THAT(svg, HasSubstr(part));
  }
  EXPECT_EQ(lay_out(*world).jumps.size(), 1U);
}

TEST(Picture, TheOrderOfTheWorldsMapsDoesNotShow) {
  const WorldPointer world = test_world("puzzles");
  World shuffled = *world;
  const auto reverse = [](auto& map) {
    auto reversed = std::remove_reference_t<decltype(map)>();
    for (auto at = map.end(); at != map.begin();) {
      --at;
      reversed.emplace(at->first, at->second);
    }
    map = std::move(reversed);
  };
  reverse(shuffled.rooms);
  reverse(shuffled.items);
  reverse(shuffled.creatures);
  EXPECT_EQ(draw_map(shuffled), draw_map(*world));
}

}  // namespace
}  // namespace test
