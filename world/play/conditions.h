#pragma once

#include "world/play/state.h"

namespace world {

/// With no actor, what is about the actor is false.
[[nodiscard]] bool holds(const State& state, const Condition& condition, HeroId actor);
/// How many the hero, and unless `hero_only` their companions, carry. What is in a bag counts.
[[nodiscard]] int count_carried(const State& state, HeroId id, ItemId kind, bool hero_only);

}  // namespace world
