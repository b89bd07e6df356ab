#pragma once

#include "world/play/change.h"

namespace world {

/// The first of the world's hints whose condition holds, or null.
[[nodiscard]] const Hint* hint_for(const State& state, HeroId id);
/// Marks the game's score.
void count_hint(Change& change, HeroId id);
/// Tells the hero the next text of that hint, or its last one again.
void give_hint(Change& change, HeroId id);

}  // namespace world
