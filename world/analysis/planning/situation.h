#pragma once

#include <vector>

#include "world/analysis/planning/task.h"
#include "world/play/state.h"

namespace world::planning {

/// A game, in a task's terms.
struct Situation {
  /// By variable. In a split party, a token that is held in the room `r` is at kHeld - r.
  List<int> values;
  std::vector<int> rooms;  ///< Where the heroes are.
};

/// Whether a Range, or a Held or a Lying with a room of its own, holds at that value.
[[nodiscard]] bool holds_at(const Formula& leaf, int value);

class Reader {
 public:
  explicit Reader(const Task& task);

  /// The game may be of a variant of the task's world.
  [[nodiscard]] Situation read(const Game& game) const;

 private:
  class Reading;

  const Task& task_;
  std::vector<std::pair<int, Item>> items_;  ///< Those that the files place, with their rooms.
  IdMap<ThingId, int> placed_;               ///< The token of each that is always the same.
  std::vector<Var> general_;                 ///< The variables that belong to no token.
};

}  // namespace world::planning
