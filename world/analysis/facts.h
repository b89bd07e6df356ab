#pragma once

#include <cstdint>
#include <vector>

#include "world/analysis/relevance.h"
#include "world/play/state.h"

namespace world {

/// A hash for each part of the game's state that can affect winning. The dice, the clock, the ids
/// of spawned things and the heroes' rooms are left out.
[[nodiscard]] std::vector<std::uint64_t> facts_of(const State& state, const Relevance& relevance);

}  // namespace world
