#pragma once

#include "world/map/locks_and_goals.h"

namespace world::chart {

/// A world of just the zone's rooms, and of those outside it that they lead to, which are empty.
[[nodiscard]] World cut_out(const World& world, ZoneId zone);
/// The locks and keys of the whole world that are in `part`, renumbered from 1.
[[nodiscard]] LocksAndGoals locks_and_goals_within(const LocksAndGoals& whole, const World& part);

}  // namespace world::chart
