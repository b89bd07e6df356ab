#include "world/play/sight.h"

#include <gmock/gmock.h>

#include "tests/support/table.h"
#include "world/load/load.h"

namespace test {
namespace {

using namespace world;

std::string level_of(const std::string& rows, const std::string& legend = "") {
  return R"({"levels": {"a": {"name": "A", "description": ".", "sight": 12, "rows": [)" + rows +
         R"(], "legend": {)" + legend + "}}}}";
}

bool sees(const Table& table, const std::string& place) {
  const std::vector<Sighting> seen = sight_of(table.state(), kAnn);
  return std::any_of(seen.begin(), seen.end(),
                     [&](const Sighting& one) { return one.id == RoomId::of(place); });
}

TEST(Sight, WallsAndClosedDoorsBlockItAndWaterAndChasmsDoNot) {
  Table table(world_of(level_of(R"(".~:.+.", ".#....", "......")", R"(":": {"terrain": "chasm"})")),
              {kAnn});
  EXPECT_TRUE(sees(table, "a:4,0"));
  EXPECT_TRUE(sees(table, "a:1,1"));
  EXPECT_FALSE(sees(table, "a:2,2"));
  EXPECT_FALSE(sees(table, "a:5,0"));
  table.act(kAnn, builder_action::Goto{RoomId::of("a:3,0")});
  table.act(kAnn, turn_action::Handle{"open", ExitRef{RoomId::of("a:3,0"), Direction::East}, {}});
  table.act(kAnn, builder_action::Goto{RoomId::of("a:0,0")});
  EXPECT_TRUE(sees(table, "a:5,0"));
  table.go(kAnn, "east");
  EXPECT_EQ(table.game.progress.clock, 3);
  table.go(kAnn, "east");
  EXPECT_TRUE(table.refused(Refusal::NoExit));
}

TEST(Sight, IsSymmetricInRandomLevels) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Dice dice{seed};
    std::string rows;
    for (int cell = 0; cell < 81; ++cell) {
      rows += std::string(cell % 9 == 0 ? "\"" : "") + (dice.below(4) == 0 ? "#" : ".") +
              (cell % 9 == 8 ? "\"," : "");
    }
    Table table(world_of(level_of(rows)), {kAnn});
    std::set<std::pair<RoomId, RoomId>> sights;
    for (const RoomId from : table.world->room_order) {
      table.act(kAnn, builder_action::Goto{from});
      for (const Sighting& seen : sight_of(table.state(), kAnn)) {
        sights.emplace(from, seen.id);
      }
    }
    ASSERT_GT(sights.size(), 5 * table.world->rooms.size());
    for (const auto& [from, to] : sights) {
      ASSERT_TRUE(!table.world->rooms.contains(to) || sights.contains({to, from})) << seed;
    }
  }
}

TEST(Run, GoesAsFarAsTheShortestWinningVoteAndStopsForWhatComesIntoView) {
  Table table(world_of(level_of(R"("..........", "######.###", "######r###")",
                                R"("r": {"npcs": [{"id": "rat", "name": "rat"}]})")),
              {kAnn, kBob});
  table.act(kAnn, order::Go{Direction::East, 9});
  table.act(kBob, order::Go{Direction::East, 2});
  EXPECT_EQ(table.room(kAnn), "a:2,0");
  table.act(kAnn, order::Go{Direction::East, 9});
  table.act(kBob, order::Go{Direction::East, 9});
  EXPECT_THAT(table.room(kBob), testing::AnyOf("a:5,0", "a:6,0"));
}

TEST(Levels, TheirFaultsAreNamed) {
  const auto fault = [](const std::string& json) {
    return load_world("w", {{"w.json", json}}).report.text();
  };
  EXPECT_THAT(fault(level_of(R"("..x")")),
              testing::HasSubstr("column 2 has 'x', which is not in the legend"));
  EXPECT_THAT(fault(level_of(R"("ss")", R"("s": {"id": "start"})")),
              testing::HasSubstr("can stand only once"));
  EXPECT_THAT(fault(level_of(R"("s")", R"("s": {"npcs": ["ratt"]})")),
              testing::HasSubstr("'ratt' names no creature"));
  EXPECT_THAT(fault(level_of("\"" + std::string(201, '.') + "\"")),
              testing::HasSubstr("limit of 200 tiles"));
}

}  // namespace
}  // namespace test
