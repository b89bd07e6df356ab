#pragma once

#include <functional>

#include "world/analysis/solver.h"
#include "world/analysis/workbench.h"

namespace world {

/// Fills in `dead_ends` and `complete`, for a solution that a lone hero wins.
void find_dead_ends(Workbench& bench, Solution& solution,
                    const std::function<bool()>& is_out_of_time);

}  // namespace world
