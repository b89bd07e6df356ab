#include "world/analysis/planning/task.h"

#include <algorithm>
#include <set>

namespace world::planning {

void each_instruction(const Task& task, Code code, bool through_background,
                      const std::function<void(Code)>& visit) {
  std::set<Code> seen;
  for (std::vector<Code> waiting{code}; !waiting.empty();) {
    const Code next = waiting.back();
    waiting.pop_back();
    const Instruction& one = task.instructions[next];
    if (next == kNothing || !seen.insert(next).second) {
      continue;
    }
    visit(next);
    if (one.kind != Instruction::Kind::Call) {
      waiting.insert(waiting.end(), one.parts.begin(), one.parts.end());
      waiting.insert(waiting.end(), {one.first, one.otherwise});
    } else if (through_background || !one.is_background) {
      waiting.push_back(task.routines[one.value]);
    }
  }
}

void each_write(const Task& task, Code code, bool through_background,
                const std::function<void(Code)>& visit) {
  each_instruction(task, code, through_background, [&](Code one) {
    if (task.instructions[one].writes()) {
      visit(one);
    }
  });
}

int class_number(const World& world, ClassId id) {
  const auto found = std::find(world.class_order.begin(), world.class_order.end(), id);
  return found == world.class_order.end() ? 0
                                          : static_cast<int>(found - world.class_order.begin()) + 1;
}

}  // namespace world::planning
