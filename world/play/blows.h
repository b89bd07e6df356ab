#pragma once

// Who can hurt whom, and what one blow does.

#include <optional>
#include <vector>

#include "world/play/change.h"

namespace world {

/// The blow that `attacker`, a hero or a creature, would deal. It changes nothing.
[[nodiscard]] event::Struck weigh_blow(const State& state, RoomId room, const Thing& attacker,
                                       const Thing& target, std::optional<Item> weapon);
/// The same, with a hero's best weapon for that target.
[[nodiscard]] event::Struck best_blow(const State& state, RoomId room, const Thing& attacker,
                                      const Thing& target);
[[nodiscard]] bool hurts(const event::Struck& blow);

/// Those still standing whom a fighter is up against, in initiative order.
[[nodiscard]] std::vector<Thing> opponents(const State& state, const Fight& fight, const Thing& of);

/// A hero's turn spent on a blow. False if there is nobody to strike.
bool strike(Change& change, HeroId id, const deed::Attack& attack);
/// A creature's turn.
void strike_back(Change& change, RoomId room, Creature creature);

}  // namespace world
