#pragma once

#include <string>
#include <vector>

#include "world/play/state.h"

namespace mud {

/// Lines that might give this order, the most natural first. Which of them does depends on what
/// else is about, so the caller has to try them.
[[nodiscard]] std::vector<std::string> phrasings(const world::State& state,
                                                 const world::Order& order);

}  // namespace mud
