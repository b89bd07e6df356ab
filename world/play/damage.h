#pragma once

#include "world/play/cause.h"
#include "world/play/change.h"

// Damage, healing and mana.
namespace world {

/// The event for `damage` of `type` after the target's resistance. It does not apply the damage.
[[nodiscard]] event::Struck resisted(const State& state, RoomId room, const Thing& target,
                                     int damage, const std::string& type);

/// Applies damage: shields absorb it first, then it wounds, downs or kills the target. It may begin
/// a creature's phases.
void apply_damage(Change& change, const Cause& cause, event::Struck blow);
/// Healing a hero who is down also gets them up.
void heal(Change& change, RoomId room, const Thing& who, int amount);
void restore_mana(Change& change, RoomId room, const Thing& who, int amount);
/// Restores all hp and mana, with no event.
void restore_fully(Change& change, HeroId id);

}  // namespace world
