#include "world/analysis/worklist.h"

namespace world {

void Worklist::note(std::uint64_t fact) {
  if (const auto entry = waiting_.extract(fact)) {
    woken_.insert(woken_.end(), entry.mapped().begin(), entry.mapped().end());
  }
}

void Worklist::wait(std::size_t task) {
  for (const std::uint64_t fact : lacking_) {
    if (std::vector<std::size_t>& tasks = waiting_[fact]; tasks.empty() || tasks.back() != task) {
      tasks.push_back(task);
    }
  }
}

bool Worklist::step() {
  if (woken_.empty()) {
    return false;
  }
  const std::size_t index = woken_.front();
  woken_.pop_front();
  Task& task = tasks_[index];
  lacking_.clear();
  if (task.test && task.test()) {
    std::exchange(task, {}).then();
  } else {
    wait(index);
  }
  return true;
}

}  // namespace world
