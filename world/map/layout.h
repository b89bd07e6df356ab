#pragma once

#include <unordered_map>
#include <vector>

#include "world/map/grid.h"
#include "world/model/world.h"

namespace world::chart {

/// An exit, with the one that leads back the opposite way if there is one.
struct Link {
  RoomId from;
  const Exit* out = nullptr;
  const Exit* back = nullptr;
};

/// A level of tiles, or rooms of one floor that are joined by compass directions.
struct Area {
  int floor = 0;  ///< 0 is the start room's floor; higher is up.
  LevelId level;
  std::vector<RoomId> rooms;
  std::vector<Link> lines;  ///< The links that can be drawn as straight lines.
};

struct Spot {
  std::size_t area = 0;
  Point cell;
};

/// Where each room goes on the map. It holds pointers into its World.
struct Layout {
  std::vector<Area> areas;
  std::unordered_map<RoomId, Spot> spots;  ///< No two are the same.
  /// Links that no line can show: stairs, ways into a level, and whatever does not lie flat.
  std::vector<Link> jumps;
};

[[nodiscard]] Layout lay_out(const World& world);

/// The grid offset of a direction; {0, 0} for up and down.
[[nodiscard]] Point step_of(Direction direction);

}  // namespace world::chart
