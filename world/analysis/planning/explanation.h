#pragma once

// Says, in a builder's terms, why a task cannot be won.

#include <map>
#include <string>
#include <vector>

#include "world/analysis/planning/machine.h"

namespace world::planning {

class Projection;

/// What a projection found to be in the way of some writes.
struct Obstacle {
  std::vector<Var> variables;
  bool is_fatal = false;               ///< They can be made, but no win can follow.
  std::map<ItemId, List<bool>> rooms;  ///< Where each of its items can be brought.
};

[[nodiscard]] Obstacle obstacle_in(const Projection& projection, const Task& task,
                                   const Pattern& pattern, bool is_fatal);

/// For a relaxation that has not reached its goal. The numbers in `bans` are of `obstacles`.
[[nodiscard]] std::string explain(const Relaxation& relaxation, const Bans& bans,
                                  const List<Obstacle>& obstacles);
/// For a projection that cannot be won.
[[nodiscard]] std::string explain(const Projection& projection, const Relaxation& relaxation,
                                  const Pattern& pattern);

}  // namespace world::planning
