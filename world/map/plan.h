#pragma once

#include <vector>

#include "world/map/grid.h"
#include "world/model/world.h"

namespace world::chart {

struct PlannedRoom {
  RoomId id;
  int floor = 0;
  Point cell;  ///< No two on a floor are the same.
};

/// The rooms of a zone, or of no zone, and those outside it that they lead to, on one grid for each
/// floor. Of a level's tiles it has only those that are linked to a room.
[[nodiscard]] std::vector<PlannedRoom> plan_of(const World& world, ZoneId zone);

}  // namespace world::chart
