#pragma once

// The rewards of a kill: corpses, loot rights, experience and gold.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Kills a creature: leaves its corpse, awards experience and quest kills, and fires its `death`
/// triggers.
void kill(Change& change, HeroId by, RoomId room, Creature creature);

void gain_experience(Change& change, HeroId id, int points);
/// Nobody's gold goes below 0.
void add_gold(Change& change, HeroId id, int amount);
/// Awards gold found in `source`, split among the finder's companions and any others present with
/// loot rights. Gold from a kit item goes to the finder alone.
void take_gold(Change& change, HeroId finder, Item source, int amount);

/// In a shared world, how long a corpse is reserved for those who earned the kill.
inline constexpr int kClaimSeconds = 120;
/// A hero whose loot rights keep this one from the corpse; unset if this one may loot it.
[[nodiscard]] HeroId rival_claimant(const State& state, HeroId id, Item corpse);

}  // namespace world
