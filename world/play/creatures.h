#pragma once

#include "world/play/change.h"

// Creatures coming into and going out of a game.
namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind);
/// From then on it counts as dead.
void remove_creature(Change& change, RoomId room, Creature creature);

}  // namespace world
