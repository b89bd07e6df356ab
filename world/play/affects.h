#pragma once

#include "world/play/cause.h"
#include "world/play/change.h"

// Timed effects.
namespace world {

void apply_affect(Change& change, const Cause& cause, const Thing& who, AffectId id);
void end_affect(Change& change, RoomId room, const Thing& who, AffectId id);

/// Has shields take what they can of `damage`, and returns how much that is.
int absorb(Change& change, RoomId room, const Thing& who, int damage);
void end_spent_shields(Change& change, RoomId room, const Thing& who);

/// Lets time pass for someone's timed effects and cooldowns. Only in a fight can a hero fall of it.
void age_temper(Change& change, const Cause& cause, const Thing& who, int points, bool in_fight);

}  // namespace world
