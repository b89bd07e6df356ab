#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mud/realm/findings.h"
#include "mud/view/library.h"
#include "world/analysis/solver.h"

namespace mud {

/// Tries a party world's own walkthrough, if it has one, and searches unless that wins. Slow.
[[nodiscard]] Findings investigate(const std::shared_ptr<const world::World>& world,
                                   const Library& library, const world::Budget& budget = {});

}  // namespace mud
