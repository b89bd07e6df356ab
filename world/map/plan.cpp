#include "world/map/plan.h"

#include <algorithm>
#include <map>

#include "world/map/layout.h"

namespace world::chart {
namespace {

/// Only what a layout needs.
World links_of(const World& world, ZoneId zone) {
  const auto is_own = [&](RoomId id) {
    return world.room(id).zone == zone && !world.room(id).tile;
  };
  World part;
  for (const RoomId id : world.room_order) {
    const Room& room = world.room(id);
    for (const Exit& exit : room.exits) {
      if (is_own(id) || is_own(exit.to)) {
        part.rooms[exit.to];
        part.rooms[id].exits.push_back(exit);
      }
    }
    if (is_own(id)) {
      part.rooms[id];
      part.start = part.start && id != world.start ? part.start : id;
    }
  }
  std::copy_if(world.room_order.begin(), world.room_order.end(),
               std::back_inserter(part.room_order),
               [&](RoomId id) { return part.rooms.contains(id); });
  return part;
}

}  // namespace

std::vector<PlannedRoom> plan_of(const World& world, ZoneId zone) {
  constexpr int kGap = 3;
  constexpr int kWidest = 40;
  // The areas of a floor stand in rows.
  struct Row {
    Point next;
    int bottom = 0;
  };
  const World part = links_of(world, zone);
  const Layout layout = lay_out(part);
  std::map<int, Row> rows;
  std::vector<PlannedRoom> plan;
  for (const Area& area : layout.areas) {
    Row& row = rows[area.floor];
    const Point corner = row.next.x > kWidest ? Point{0, row.bottom + kGap} : row.next;
    row.next = corner;
    for (const RoomId id : area.rooms) {
      const Point own = layout.spots.at(id).cell;
      const Point cell{corner.x + own.x, corner.y + own.y};
      plan.push_back({id, area.floor, cell});
      row.next.x = std::max(row.next.x, cell.x + kGap);
      row.bottom = std::max(row.bottom, cell.y);
    }
  }
  return plan;
}

}  // namespace world::chart
