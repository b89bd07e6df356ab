#pragma once

#include "world/play/state.h"

namespace world {

/// Evaluates a condition. With no actor, tests about the actor are false.
[[nodiscard]] bool holds(const State& state, const Condition& condition, HeroId actor);
/// The same, with the trigger's owner and what was typed.
[[nodiscard]] bool holds(const State& state, const Condition& condition, const Cause& cause);
[[nodiscard]] bool passes(int health, const when::Health& condition);
/// How many the hero and, unless `hero_only`, their companions carry. Includes what is in unlocked
/// containers.
[[nodiscard]] int count_carried(const State& state, HeroId id, ItemId kind, bool hero_only);

}  // namespace world
