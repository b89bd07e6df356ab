#pragma once

#include "world/play/cause.h"
#include "world/play/change.h"

// Health and mana going down and up.
namespace world {

/// `damage` of `type` after the target's resistance, as an event. It changes nothing.
[[nodiscard]] event::Struck resisted(const State& state, RoomId room, const Thing& target,
                                     int damage, const std::string& type);

/// Lands it: shields, wounds, a fall or a death, and the phases that it begins.
void harm(Change& change, const Cause& cause, event::Struck blow);
/// Raises a hero who is down.
void heal(Change& change, RoomId room, const Thing& who, int amount);
void restore_mana(Change& change, RoomId room, const Thing& who, int amount);
/// With no word said.
void make_whole(Change& change, HeroId id);

}  // namespace world
