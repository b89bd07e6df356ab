#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mud/realm/findings.h"
#include "mud/view/library.h"
#include "world/analysis/solver.h"

namespace mud {

/// Tries an adventure's own walkthrough, if it has one, and solves it. Slow.
[[nodiscard]] Findings investigate(const std::shared_ptr<const world::World>& world,
                                   const Library& library, world::Budget budget = {});

}  // namespace mud
