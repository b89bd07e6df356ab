#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

/// The creature dies: its corpse, its experience, quests' counts and its triggers.
void kill(Change& change, HeroId by, RoomId room, Creature creature);

void gain_experience(Change& change, HeroId id, int points);
/// Nobody's gold goes below 0.
void add_gold(Change& change, HeroId id, int amount);
/// Gold that was in or of `source`. It is divided among the finder's companions, and any others
/// there who earned it.
void take_gold(Change& change, HeroId finder, Item source, int amount);

/// In a shared world, a corpse is theirs who earned it for so long.
inline constexpr int kClaimSeconds = 120;
/// One of those, if the hero is not among them or of their party.
[[nodiscard]] HeroId rival_claimant(const State& state, HeroId id, Item corpse);

}  // namespace world
