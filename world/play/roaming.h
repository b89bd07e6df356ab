#pragma once

#include <vector>

#include "world/play/change.h"

// Creature behaviour other than attacking: waking, wandering, chasing and fleeing.
namespace world {

/// Whether the creature would attack a hero on sight right now.
[[nodiscard]] bool is_hostile(const State& state, RoomId room, Creature creature);
/// Wakes the creature and tells the room, if it was asleep.
void wake(Change& change, RoomId room, Creature creature);

/// Advances the creatures near these heroes by `ticks`: their affects tick, and they wake,
/// wander, chase or go home, by one room at most. If `arriving`, the heroes are not told of the
/// moves, because they are about to see the room. It starts no fight.
void update_creatures(Change& change, const std::vector<HeroId>& heroes, int ticks, bool arriving);

/// Spends a creature's turn on fleeing. False if it does not want to, or cannot.
bool run_away(Change& change, RoomId room, Creature creature);

}  // namespace world
