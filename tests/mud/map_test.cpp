// The `map` command, and Map.View, from which the web page draws its own.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>

#include "tests/support/farm.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Asks afresh, so that it comes whether or not it has changed.
std::string map_view_of(Client& client) {
  client.gmcp({R"(Core.Supports.Set [])"});
  std::string view;
  for (const std::string& message : client.gmcp({R"(Core.Supports.Set ["Map 1"])"})) {
    view = message.starts_with("Map.View ") ? message : view;
  }
  return view;
}

int times_in(std::string_view text, std::string_view part) {
  int times = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++times;
  }
  return times;
}

Farm farm_with(const std::string& npc) {
  return {.game = kShared,
          .shed = R"("npcs": [{"id": "guard", "name": "guard", "stats": {"hp": 99, "damage": 1})" +
                  npc + "}]"};
}

std::string world_with_level(const std::string& start, const std::string& rows,
                             const std::string& legend) {
  return R"({"game": {"start": ")" + start +
         R"("}, "levels": {"pit": {"name": "Pit", "description": "Dry.", "sight": 12, "rows": [)" +
         rows + R"(], "legend": {)" + legend + "}}}}";
}

TEST(PlayersMap, AGuardIsAFoeOnlyWhileFighting) {
  Farmed farm(farm_with(""));
  EXPECT_THAT(farm.ann.ask("map"), AllOf(HasSubstr("[&]"), Not(HasSubstr("[!]"))));
  EXPECT_THAT(map_view_of(farm.ann), HasSubstr(R"("name":"Shed","marks":"&")"));

  farm.player("bob").type({"north", "attack guard"});
  EXPECT_THAT(farm.ann.ask("map"), HasSubstr("[!]"));
  EXPECT_THAT(map_view_of(farm.ann), HasSubstr(R"("name":"Shed","marks":"!&")"));
}

TEST(PlayersMap, AnAggressiveCreatureIsAFoe) {
  Farmed farm(farm_with(R"(, "aggressive": true)"));
  EXPECT_THAT(farm.ann.ask("map"), HasSubstr("[!]"));
}

TEST(PlayersMap, MarksAnExitThatPointsAtTheWrongRoom) {
  Farmed farm(R"({"game": {}, "graph": [
    {"id": "hall", "name": "Hall", "north": "loft", "east": "den"},
    {"id": "loft", "name": "Loft", "south": "hall", "east": "nook"},
    {"id": "den", "name": "Den", "west": "hall", "north": "cell"},
    {"id": "nook", "name": "Nook", "west": "loft"}, {"id": "cell", "name": "Cell", "south": "den"}],
    "rooms": {"hall": {"description": "A."}, "loft": {"description": "B."},
      "den": {"description": "C."}, "nook": {"description": "D."}, "cell": {"description": "E."}}})");
  farm.ann.type({"north", "south", "east", "west"});
  EXPECT_THAT(farm.ann.ask("map"),
              AllOf(HasSubstr("| [ ]-( )\n|  |   ?\n| [@]-[ ]\n"), HasSubstr("? leads elsewhere")));
}

TEST(MapView, TellsNothingOfARoomBehindADoor) {
  Farmed farm(Farm{.yard = R"("exits": {"north": {"status": "locked"}})"});
  EXPECT_THAT(map_view_of(farm.ann), AllOf(HasSubstr(R"("exits":{"n":0},"doors":{"n":"locked"})"),
                                           Not(HasSubstr("Shed"))));
}

TEST(MapView, AHiddenDoorIsLikeAnyOtherWall) {
  Farmed plain(world_with_level("pit:1,0", R"("#.#.")", ""));
  Farmed secret(world_with_level("pit:1,0", R"("#.S.")", R"(
    "S": {"name": "Crack", "door": {"id": "secret", "hidden": true},
          "items": [{"id": "coin", "name": "coin", "destination": "inventory"}]})"));
  const std::string view = map_view_of(secret.ann);
  EXPECT_THAT(view, HasSubstr(R"({"x":1,"y":0,"ground":"#","marks":""}])"));
  EXPECT_EQ(view, map_view_of(plain.ann));
}

TEST(MapView, HasOnlyTheNearestRoomsOfALongRoad) {
  constexpr int kRooms = 140;
  std::string graph;
  std::string rooms;
  for (int i = 0; i < kRooms; ++i) {
    graph += fmt::format(R"({}{{"id": "r{}", "name": "Mile {}", "east": "r{}", "west": "r{}"}})",
                         i == 0 ? "" : ",", i, i, (i + 1) % kRooms, (i + kRooms - 1) % kRooms);
    rooms += fmt::format(R"({}"r{}": {{"description": "Dust."}})", i == 0 ? "" : ",", i);
  }
  Farmed farm(R"({"game": {}, "graph": [)" + graph + R"(], "rooms": {)" + rooms + "}}");
  for (int i = 0; i < kRooms; ++i) {
    farm.ann.ask("east");
  }
  const std::string view = map_view_of(farm.ann);
  EXPECT_EQ(times_in(view, R"("name")"), 120);
  EXPECT_THAT(view,
              AllOf(HasSubstr("Mile 59\""), HasSubstr("Mile 81\""), Not(HasSubstr("Mile 70"))));
}

TEST(MapView, HasOnlyTheNearestTilesOfALongLevel) {
  Farmed farm(world_with_level("pit:0,0", '"' + std::string(100, '.') + '"', ""));
  farm.ann.type({"20e", "20e", "20e"});
  const std::string view = map_view_of(farm.ann);
  EXPECT_THAT(view, AllOf(HasSubstr(R"("tiles":[{"x":-16,)"), HasSubstr(R"({"x":12,)")));
  EXPECT_EQ(times_in(view, R"("ground")"), 29);
}

}  // namespace
}  // namespace test
