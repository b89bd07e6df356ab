#pragma once

#include <set>

#include "world/analysis/planning/graph.h"
#include "world/analysis/planning/situation.h"

namespace world {

/// A world as a planning task, with all that can be worked out before any game is looked at.
struct Guide {
  Guide(const World& world, bool is_for_party);
  Guide(const Guide&) = delete;
  Guide& operator=(const Guide&) = delete;
  ~Guide() = default;

  /// The same for two situations that differ only in the heroes' rooms, the switches, and what time
  /// has done that no test can see.
  [[nodiscard]] std::uint64_t progress_of(const planning::Situation& situation) const;
  /// Which of the switches are on.
  [[nodiscard]] std::uint64_t switches_of(const planning::Situation& situation) const;
  /// Whether something ran down in between.
  [[nodiscard]] bool has_burnt(const planning::Situation& before,
                               const planning::Situation& after) const;

  planning::Task task;
  planning::Graph graph{task};
  planning::Reader reader{task};
  std::set<planning::Topic> leaps;  ///< Of the deeds that move a hero, such as a magic word.
  /// Of the deeds that start or stop a countdown and can be done anywhere, such as lighting a lamp.
  std::set<planning::Topic> switches;
  std::vector<planning::Var> fuels;  ///< What runs down.

 private:
  void find_switches();

  std::vector<planning::Var> tested_;
  std::vector<planning::Var> wanderers_;
  std::vector<planning::Var> switched_;
};

}  // namespace world
