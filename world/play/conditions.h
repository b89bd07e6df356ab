#pragma once

#include "world/play/state.h"

namespace world {

/// Evaluates a condition. With no actor, tests about the actor are false.
[[nodiscard]] bool holds(const State& state, const Condition& condition, HeroId actor);
/// How many the hero and, unless `hero_only`, their companions carry. Includes what is in unlocked
/// containers.
[[nodiscard]] int count_carried(const State& state, HeroId id, ItemId kind, bool hero_only);

}  // namespace world
