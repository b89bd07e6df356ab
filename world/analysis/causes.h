#pragma once

#include <optional>
#include <string>

#include "world/analysis/horizon.h"

namespace world {

/// Why the game cannot be won from this state, in a builder's words; none if the horizon does not
/// prove that it cannot.
[[nodiscard]] std::optional<std::string> why_hopeless(const State& state, HeroId hero);

/// "the iron gate (north from 'yard')".
[[nodiscard]] std::string describe_door(const Room& room, const Exit& exit);

}  // namespace world
