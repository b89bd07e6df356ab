#pragma once

#include <string>

#include "world/analysis/planning/obstacle.h"

namespace world::planning {

/// Says, in a builder's terms, why a relaxation has not reached its goal. The numbers in `bans` are
/// of `obstacles`.
[[nodiscard]] std::string explain(const Relaxation& relaxation, const Bans& bans,
                                  const List<Obstacle>& obstacles);

}  // namespace world::planning
