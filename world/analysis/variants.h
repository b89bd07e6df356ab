#pragma once

#include "world/analysis/relevance.h"

// Copies of a world that are easier to search. A Game of one is a Game of any of them.
namespace world {

/// The world without the triggers that only talk.
[[nodiscard]] World without_chatter(const World& world, const Relevance& relevance);
/// The world in which the hero acts before, or after, every creature for which the dice allow it.
[[nodiscard]] World with_initiative(World world, bool hero_first);

}  // namespace world
