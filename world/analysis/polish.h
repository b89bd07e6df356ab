#pragma once

#include "world/analysis/solver.h"
#include "world/analysis/workbench.h"

namespace world {

/// Makes a win shorter; and, where initiative is all that the dice decide, sure whatever they say.
void polish(Workbench& bench, Win& win);

}  // namespace world
