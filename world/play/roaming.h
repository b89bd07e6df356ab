#pragma once

#include <vector>

#include "world/play/change.h"

// What creatures do of their own accord, outside their blows.
namespace world {

/// Whether it attacks on sight, now.
[[nodiscard]] bool is_hostile(const State& state, RoomId room, Creature creature);
/// With a word to the room, if it was asleep.
void wake(Change& change, RoomId room, Creature creature);

/// Lets `points` of time pass for the creatures near these heroes: they feel their effects, wake,
/// wander, chase or go home, by one step at most. Those who are `arriving` are not told who comes
/// and goes, because they are about to see the room. It starts no fight.
void stir(Change& change, const std::vector<HeroId>& heroes, int points, bool arriving);

/// A creature's turn spent on running away. False if it does not want to, or cannot.
bool run_away(Change& change, RoomId room, Creature creature);

}  // namespace world
