#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "world/model/world.h"

// What opens each lock and where the game is won, as far as the files tell without playing.
namespace world::chart {

struct Lock {
  std::string door;  ///< "iron gate, north of Yard".
  /// The name of each thing that opens it, with a remark to put after it: " (pull)".
  std::map<std::string, std::string> keys;
};

struct LocksAndGoals {
  std::vector<Lock> locks;  ///< The doors that start locked. The first is number 1.
  std::unordered_map<DoorId, std::size_t> lock_numbers;
  /// The keys that start in each room, as their lock's number and their name.
  std::unordered_map<RoomId, std::set<std::pair<std::size_t, std::string>>> keys_at;
  std::unordered_set<RoomId> goals;
};

[[nodiscard]] LocksAndGoals find_locks_and_goals(const World& world);

}  // namespace world::chart
