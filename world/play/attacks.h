#pragma once

// Weapon and unarmed attacks: targets, hit chance and damage.

#include <optional>
#include <vector>

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// The damage roll of one attack, and whether it is a critical hit.
struct DamageRoll {
  int roll = 0;
  bool critical = false;
};

/// The result of a hit by `attacker`, a hero or a creature, without applying it. Uses the mean roll
/// unless `luck` is given. `percent` is a skill's damage multiplier.
[[nodiscard]] event::Struck compute_attack(const State& state, RoomId room, const Thing& attacker,
                                           const Thing& target, std::optional<Item> weapon,
                                           int percent = 100, std::optional<DamageRoll> luck = {});
/// The mean result of a hit with a hero's best weapon for that target, or a creature's own attack.
[[nodiscard]] event::Struck best_attack(const State& state, RoomId room, const Thing& attacker,
                                        const Thing& target);
[[nodiscard]] bool hurts(const event::Struck& blow);

/// A fighter's opponents who are still standing, in initiative order.
[[nodiscard]] std::vector<Thing> opponents(const State& state, const Fight& fight, const Thing& of);

/// In percent.
[[nodiscard]] int chance_to_hit(const State& state, RoomId room, const Thing& attacker,
                                const Thing& target);

/// The Cause for `doer` acting on `target`. At least one of them must be a hero or a pet.
[[nodiscard]] Cause cause_of(const State& state, RoomId room, const Thing& doer,
                             const Thing& target);
/// Rolls one attack and applies its damage and on-hit effects. False if it missed.
bool roll_attack(Change& change, RoomId room, const Thing& attacker, const Thing& target,
                 std::optional<Item> weapon, int percent = 100);

/// The hero's target: `named` if that is an opponent, else their last target, else an opponent they
/// can hurt. Nothing if they have no opponent.
[[nodiscard]] Thing chosen_foe(const State& state, HeroId id, const Thing& named);
/// Spends a hero's turn on an attack. False if there is no target, or they lack the weapon.
bool strike(Change& change, HeroId id, const turn_action::Attack& attack);

}  // namespace world
