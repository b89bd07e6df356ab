#pragma once

// What a sensible player does without being told: fights on, picks up better gear, and rests.

#include <optional>

#include "world/analysis/playing.h"
#include "world/analysis/relevance.h"

namespace world {

/// The turn that some fight is waiting for, played as `auto` would. None if no hero is fighting.
[[nodiscard]] std::optional<Act> next_blow(const State& state);
/// The next thing that makes the hero readier for a fight, if any. They rest once they have lost
/// `weariness` percent of their health.
[[nodiscard]] std::optional<Act> next_upkeep(const State& state, HeroId id,
                                             const Relevance& relevance, int weariness);
/// A measure of how well the heroes would fight.
[[nodiscard]] int strength_of(const State& state);

}  // namespace world
