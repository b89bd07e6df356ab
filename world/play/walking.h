#pragma once

// Moves of several steps: runs and routes.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Every step of the order, within the limits.
[[nodiscard]] std::vector<Direction> route_of(const order::Go& go);
/// The steps with which two orders in one direction both begin. It is a run if either is.
[[nodiscard]] order::Go common_start(const order::Go& a, const order::Go& b);

/// Takes the steps until something stops the heroes, and describes only the last. The first exit
/// must be there, and not be locked.
void walk(Change& change, std::vector<HeroId> heroes, const order::Go& go);
/// Unlocks a door with the hero's key, or says why not. True if they can now walk through.
bool unlock_on_the_way(Change& change, HeroId id, ExitRef way);

}  // namespace world
