#pragma once

#include "world/play/change.h"

// Spawning, removing and moving creatures.
namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind);
/// The creature counts as dead from then on.
void remove_creature(Change& change, RoomId room, Creature creature);

/// Moves a creature to another room, with its wounds and state.
void relocate(Change& change, RoomId from, Creature creature, RoomId to);
/// Resets a creature that has moved to its defined room and state. A spawned one is removed.
void send_back(Change& change, RoomId room, Creature visitor);

}  // namespace world
