#pragma once

// Who can hurt whom, and what one blow does.

#include <optional>
#include <vector>

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// What the dice say of one blow.
struct Luck {
  int roll = 0;
  bool critical = false;
};

/// The blow that `attacker`, a hero or a creature, would deal if it hit: with the mean roll unless
/// `luck` is given. `percent` is a skill's. It changes nothing.
[[nodiscard]] event::Struck weigh_blow(const State& state, RoomId room, const Thing& attacker,
                                       const Thing& target, std::optional<Item> weapon,
                                       int percent = 100, std::optional<Luck> luck = {});
/// The same, with a hero's best weapon for that target.
[[nodiscard]] event::Struck best_blow(const State& state, RoomId room, const Thing& attacker,
                                      const Thing& target);
[[nodiscard]] bool hurts(const event::Struck& blow);

/// Those still standing whom a fighter is up against, in initiative order.
[[nodiscard]] std::vector<Thing> opponents(const State& state, const Fight& fight, const Thing& of);

/// In percent.
[[nodiscard]] int chance_to_hit(const State& state, RoomId room, const Thing& attacker,
                                const Thing& target);

/// The hero concerned when `doer` acts on `target`, one of whom is a hero.
[[nodiscard]] Cause cause_of(RoomId room, const Thing& doer, const Thing& target);
/// Rolls a blow and lands it. False if it missed.
bool swing(Change& change, RoomId room, const Thing& attacker, const Thing& target,
           std::optional<Item> weapon, int percent = 100);

/// The foe that a hero means: `named`, else the last one, else one that they can hurt. Nothing if
/// they have none.
[[nodiscard]] Thing chosen_foe(const State& state, HeroId id, const Thing& named);
/// A hero's turn spent on a blow. False if there is nobody to strike.
bool strike(Change& change, HeroId id, const deed::Attack& attack);

}  // namespace world
