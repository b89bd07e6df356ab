#pragma once

#include "world/play/change.h"

// Creatures coming into and going out of a game.
namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind);
/// From then on it counts as dead.
void remove_creature(Change& change, RoomId room, Creature creature);

/// Its wounds and its state go with it.
void relocate(Change& change, RoomId from, Creature creature, RoomId to);
/// The creature is where the files put it again, as they have it; one made in play is gone.
void send_back(Change& change, RoomId room, Creature visitor);

}  // namespace world
