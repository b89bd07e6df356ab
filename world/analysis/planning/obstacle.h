#pragma once

// What a projection finds to be in the way, in a builder's terms.

#include <map>
#include <string>
#include <vector>

#include "world/analysis/planning/machine.h"

namespace world::planning {

class Projection;

/// What keeps some writes from being of use.
struct Obstacle {
  std::vector<Var> variables;
  bool is_fatal = false;               ///< They can be made, but no win can follow.
  std::map<ItemId, List<bool>> rooms;  ///< Where each of its items can be brought.
};

[[nodiscard]] Obstacle obstacle_in(const Projection& projection, const Task& task,
                                   const Pattern& pattern, bool is_fatal);

/// "the status 'lit' runs out first". Empty unless time is what the obstacle is about.
[[nodiscard]] std::string what_runs_out(const Task& task, const Obstacle& obstacle);
[[nodiscard]] std::string names_in(const Task& task, const Obstacle& obstacle);
/// Why one of the obstacle's items never gets to the room. Empty if they all can.
[[nodiscard]] std::string why_not_brought(const Relaxation& relaxation, const Obstacle& obstacle,
                                          int to, ItemId only = {});

/// For a projection that cannot be won.
[[nodiscard]] std::string explain(const Projection& projection, const Relaxation& relaxation,
                                  const Pattern& pattern);

}  // namespace world::planning
