#pragma once

#include <optional>
#include <string>

#include "world/analysis/reachability.h"

namespace world {

/// Explains to a builder why the game cannot be won from this state. Nullopt unless Reachability
/// proves that it cannot.
[[nodiscard]] std::optional<std::string> why_unwinnable(const State& state, HeroId hero);

/// "the iron gate (north from 'yard')".
[[nodiscard]] std::string describe_door(const Room& room, const Exit& exit);

}  // namespace world
