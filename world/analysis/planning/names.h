#pragma once

// A task's parts, in a builder's words.

#include <string>
#include <vector>

#include "world/analysis/planning/task.h"

namespace world::planning {

/// "the lamp", or "the status 'lit'". Empty for a variable that a builder would not know.
[[nodiscard]] std::string name_of(const Task& task, Var var);
[[nodiscard]] std::string name_of_room(const Task& task, int room);
/// What follows "needs": "the lamp", or "the idol to lie in 'hall'".
[[nodiscard]] std::string need_of(const Task& task, const Formula& leaf);
/// "a, b and c", with each once.
[[nodiscard]] std::string listed(std::vector<std::string> names);

}  // namespace world::planning
