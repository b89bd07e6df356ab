#include "world/map/zone.h"

#include <algorithm>

namespace world::chart {

World cut_out(const World& world, ZoneId zone) {
  World part;
  part.id = world.id;
  part.title = world.zones.at(zone).name;
  part.creatures = world.creatures;
  part.levels = world.levels;
  for (const RoomId id : world.room_order) {
    if (world.room(id).zone == zone) {
      part.room_order.push_back(id);
      Room& room = part.rooms.emplace(id, world.room(id)).first.value();
      // Rooms with numeric ids, as imported ones have, often share names, so show the number too.
      if (room.key.find_first_not_of("0123456789") == std::string::npos) {
        room.name = room.key + " " + room.name;
      }
    }
  }
  for (const RoomId id : std::vector(part.room_order)) {
    for (const Exit& exit : world.room(id).exits) {
      if (part.rooms.contains(exit.to)) {
        continue;
      }
      const Room& beyond = world.room(exit.to);
      const Zone* other = find_in(world.zones, beyond.zone);
      Room edge{.key = beyond.key,
                .name = "[" + (other != nullptr ? other->name : beyond.name) + "]",
                .exits = beyond.exits};
      std::erase_if(edge.exits, [&](const Exit& back) { return world.room(back.to).zone != zone; });
      part.room_order.push_back(exit.to);
      part.rooms.emplace(exit.to, std::move(edge));
    }
  }
  part.start = part.rooms.contains(world.start) ? world.start : RoomId();
  std::erase_if(part.levels, [&](const auto& level) {
    return std::none_of(part.rooms.begin(), part.rooms.end(), [&](const auto& room) {
      return room.second.tile && room.second.tile->level == level.first;
    });
  });
  return part;
}

LocksAndGoals locks_and_goals_within(const LocksAndGoals& whole, const World& part) {
  LocksAndGoals locks_and_goals{.goals = whole.goals};
  std::map<std::size_t, std::size_t> renumbered;
  for (const RoomId id : part.room_order) {
    for (const Exit& exit : part.room(id).exits) {
      const std::size_t* number = find_in(whole.lock_numbers, exit.door);
      if (number != nullptr &&
          locks_and_goals.lock_numbers.emplace(exit.door, locks_and_goals.locks.size() + 1)
              .second) {
        locks_and_goals.locks.push_back(whole.locks[*number - 1]);
        renumbered[*number] = locks_and_goals.locks.size();
      }
    }
  }
  for (const auto& [room, keys] : whole.keys_at) {
    for (const auto& [number, name] : keys) {
      if (renumbered.contains(number)) {
        locks_and_goals.keys_at[room].emplace(renumbered.at(number), name);
      }
    }
  }
  return locks_and_goals;
}

}  // namespace world::chart
