#pragma once

#include <cstdint>

#include "world/analysis/planning/task.h"
#include "world/analysis/playing.h"

namespace world {

/// Identifies an act by its hero, its verb and the kinds of the things in it, so that it is the
/// same under any dice.
using Label = std::uint64_t;

[[nodiscard]] Label label_of(const Act& act);

/// The topic of the operators that it may carry out; and the same for any item in place of its own.
[[nodiscard]] std::pair<planning::Topic, planning::Topic> topics_of(const State& state,
                                                                    const Act& act);

}  // namespace world
