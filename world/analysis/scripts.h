#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "world/model/footprint.h"
#include "world/model/world.h"

// Iterates over all the effects and conditions in a world.
namespace world {

/// A list of effects, and the condition that guards it.
struct Script {
  const Effects* effects = nullptr;
  const Condition* condition = nullptr;  ///< Null if there is none.
  const Trigger* trigger = nullptr;      ///< Null unless the effects are a trigger's.
  std::string owner;                     ///< "item key" or "room hall", as in World::intended.
  std::string origin;
  bool once = false;
};

/// Every list of effects in the world, and every condition that stands alone and bears on play.
[[nodiscard]] std::vector<Script> scripts_of(const World& world);

/// The ids of an unordered map, in the order of their keys.
template <class Map>
[[nodiscard]] std::vector<typename Map::key_type> sorted_ids(const Map& map) {
  std::vector<typename Map::key_type> ids;
  ids.reserve(map.size());
  for (const auto& [id, definition] : map) {
    ids.push_back(id);
  }
  std::sort(ids.begin(), ids.end(), [&](auto a, auto b) {
    return std::pair(map.at(a).key, a) < std::pair(map.at(b).key, b);
  });
  return ids;
}

}  // namespace world
