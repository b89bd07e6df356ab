#pragma once

#include "world/analysis/relevance.h"

// Copies of a world that are easier to search. A Game is valid in any of them.
namespace world {

/// The world without the triggers that cannot affect winning, such as those that only show text.
[[nodiscard]] World without_flavour_triggers(const World& world, const Relevance& relevance);
/// The world in which the hero acts before, or after, every creature for which the dice allow it.
[[nodiscard]] World with_initiative(World world, bool hero_first);

}  // namespace world
