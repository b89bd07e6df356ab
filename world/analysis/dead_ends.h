#pragma once

#include <chrono>

#include "world/analysis/solver.h"
#include "world/analysis/workbench.h"

namespace world {

/// Fills in `dead_ends` and `complete`, for a solution that a lone hero wins.
void find_dead_ends(Workbench& bench, Solution& solution,
                    std::chrono::steady_clock::time_point deadline);

}  // namespace world
