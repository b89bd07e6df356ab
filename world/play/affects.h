#pragma once

#include "world/play/cause.h"
#include "world/play/change.h"

// Affects: timed buffs and debuffs.
namespace world {

void apply_affect(Change& change, const Cause& cause, const Thing& who, AffectId id);
void end_affect(Change& change, RoomId room, const Thing& who, AffectId id);

/// Lets shield affects absorb what they can of `damage`. Returns the amount absorbed.
int absorb(Change& change, RoomId room, const Thing& who, int damage);
void end_spent_shields(Change& change, RoomId room, const Thing& who);

/// Advances someone's affects and cooldowns by `ticks`. Outside a fight, damage from an
/// affect leaves a hero at least 1 hp.
void tick_affects(Change& change, const Cause& cause, const Thing& who, int ticks, bool in_fight);

}  // namespace world
