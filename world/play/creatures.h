#pragma once

#include "world/play/change.h"

// Spawning, removing and moving creatures.
namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind);
/// Fires the `appear` triggers of the creatures among them.
void appear(Change& change, RoomId room, const std::vector<Thing>& things);
/// The creature counts as dead from then on.
void remove_creature(Change& change, RoomId room, Creature creature);

/// Takes a creature out of its room, so that it can be put somewhere else.
void lift_creature(Change& change, RoomId room, Creature creature);
/// Moves a creature to another room, with its wounds and state.
void relocate(Change& change, RoomId from, Creature creature, RoomId to);
/// Where it is now. Unset if it is dead, or was spawned and has gone far.
[[nodiscard]] RoomId find_creature(const State& state, RoomId last_seen, Creature creature);
[[nodiscard]] RoomId room_of(const State& state, const Placement& placed);
/// Resets a creature that has moved to its defined room and state. A spawned one is removed.
void send_back(Change& change, RoomId room, Creature visitor);

}  // namespace world
