#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace world {

/// A worklist of tasks that wait for facts, which only ever become true. A task's test is run again
/// only when a fact that it lacked arrives.
class Worklist {
 public:
  /// Runs `then` once, as soon as `test` passes. `test` must call lacks() for each missing fact.
  template <class Test, class Then>
  void when(Test test, Then then) {
    lacking_.clear();
    if (test()) {
      then();
    } else if (!lacking_.empty()) {
      tasks_.push_back({std::move(test), std::move(then)});
      wait(tasks_.size() - 1);
    }
  }

  void lacks(std::uint64_t fact) { lacking_.push_back(fact); }
  void note(std::uint64_t fact);
  /// Retests one task whose fact has arrived. False if there is none.
  bool step();

 private:
  struct Task {
    std::function<bool()> test;  ///< Empty once it has passed.
    std::function<void()> then;
  };

  void wait(std::size_t task);

  std::deque<Task> tasks_;
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> waiting_;
  std::deque<std::size_t> woken_;
  std::vector<std::uint64_t> lacking_;
};

}  // namespace world
