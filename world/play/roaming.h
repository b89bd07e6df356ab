#pragma once

#include <vector>

#include "world/play/change.h"
#include "world/play/paths.h"

// Creature behaviour other than attacking: waking, wandering, chasing and fleeing.
namespace world {

/// Whether the creature would attack a hero on sight right now.
[[nodiscard]] bool is_hostile(const State& state, RoomId room, Creature creature);
/// Wakes the creature and tells the room, if it was asleep.
void wake(Change& change, RoomId room, Creature creature);
/// Gives a sleeping creature its chance to wake, once for each tick.
void disturb(Change& change, RoomId room, Creature creature, int ticks);

/// Advances the creatures in these rooms by `ticks`: their affects tick, and they wake, wander,
/// chase or go home, by one room at most. The `unaware` are not told of the moves. It starts no
/// fight.
void update_creatures(Change& change, const Paths& near, int ticks,
                      const std::vector<HeroId>& unaware);
/// The rooms in which creatures move and timers run.
[[nodiscard]] Paths rooms_near_heroes(const State& state);

/// Takes a creature through an exit, and tells all who see it but the `unaware`.
void walk_creature(Change& change, RoomId room, Creature creature, const Exit& exit,
                   const std::vector<HeroId>& unaware, bool fled);
/// Moves a creature to any room. It stays there, unless it has a route or hours to go back to.
void send_creature(Change& change, RoomId from, Creature creature, RoomId to);

/// Spends a creature's turn on fleeing. False if it does not want to, or cannot.
bool run_away(Change& change, RoomId room, Creature creature);

}  // namespace world
