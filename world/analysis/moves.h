#pragma once

// The moves that the solver tries.

#include <optional>
#include <vector>

#include "world/analysis/labels.h"
#include "world/analysis/playing.h"
#include "world/analysis/relevance.h"

namespace world {

struct Move {
  Label label = 0;
  Act act;
  bool safe = false;  ///< It can only help a lone hero, so the search makes it without branching.
  bool discards = false;               ///< It only gives something up, so the search tries it last.
  std::optional<Item> after_dropping;  ///< An item to drop first, to make room.
};

/// What is worth trying for a hero where they stand, walking included.
[[nodiscard]] std::vector<Move> moves_from(const State& state, HeroId id,
                                           const Relevance& relevance);

}  // namespace world
