#pragma once

// From a player's words to a room that the hero has seen, and the route to it.

#include <functional>
#include <string_view>
#include <vector>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

using Route = std::vector<world::Direction>;

/// How far to look for a word that may be just a slip, so that a slip costs little.
inline constexpr int kStepsNearby = 20;

struct Places {
  std::vector<world::RoomId> rooms;  ///< The nearest of each name.
  Fit fit = Fit::None;
};

/// Among the rooms next to the hero's and those that can be reached through rooms already seen.
/// `#NUMBER` is a room's number in GMCP.
[[nodiscard]] Places places_named(const Command& command, std::string_view phrase,
                                  int steps = world::order::kLongestRoute);
/// The same for many phrases of one command, which must outlive it.
using PlaceSearch = std::function<Places(std::string_view)>;
[[nodiscard]] PlaceSearch search_for_places(const Command& command);
/// The shortest through rooms already seen, round locked doors and the foes on tiles if that can be
/// done.
[[nodiscard]] Route route_to(const Command& command, world::RoomId room);

/// Says how to get there. False unless it is just one other room, which was named clearly.
bool tell_whereabouts(const Command& command, const Places& places);

/// On tiles, the route to the seen tile that lies furthest that way.
[[nodiscard]] Route route_towards(const Command& command, world::Direction direction);
/// On tiles, the route to the nearest stairs that go that way, and along them. Empty if the hero
/// has seen none nearby.
[[nodiscard]] Route route_by_stairs(const Command& command, world::Direction way);

}  // namespace mud
