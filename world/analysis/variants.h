#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "world/analysis/relevance.h"

// Copies of a world that are easier to search. A Game is valid in any of them.
namespace world {

/// The world without the triggers that cannot affect winning, such as those that only show text.
[[nodiscard]] World without_flavour_triggers(const World& world, const Relevance& relevance);
/// The world in which the hero acts before, or after, every creature for which the dice allow it.
[[nodiscard]] World with_initiative(World world, bool hero_first);
/// The world in which nothing happens when the heroes come in.
[[nodiscard]] World without_an_opening(World world);

struct Walkover {
  std::shared_ptr<const World> world;
  std::map<CreatureId, std::string> encounters;  ///< For each foe that is made harmless.
};

/// The world in which the foes fall at once, of those declared encounters that `simulate` shows
/// this party to win at least half the time.
[[nodiscard]] Walkover with_fights_won(const World& world, const std::vector<ClassId>& party);

}  // namespace world
