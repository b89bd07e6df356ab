#pragma once

#include <vector>

#include "world/analysis/planning/relaxation.h"

namespace world::planning {

/// Something that a relaxed plan does.
struct Errand {
  Topic topic = 0;  ///< 0 if a hero only has to be there.
  int room = kHere;
  bool waits = false;      ///< It is done by waiting.
  bool sheds = false;      ///< It only puts down what would be in the way there.
  bool is_step = false;    ///< It only leads to another room.
  bool is_ready = true;    ///< It needs no other errand first, but for what can be done anywhere.
  bool is_timely = false;  ///< It may need the dice, the hour, a wanderer or a wait.
  bool roves = false;      ///< It is about a wanderer, who may be met elsewhere.

  bool operator==(const Errand&) const = default;
};

/// How far a win is, by a plan that ignores all losses.
struct Estimate {
  int deeds = 0;
  int steps = 0;  ///< The rooms that it walks to.
  std::vector<Errand> errands;
  std::vector<int> facts;   ///< The nodes of those that it brings about.
  std::vector<Code> sites;  ///< The writes that it makes.
};

/// The relaxation must have reached its goal.
[[nodiscard]] Estimate estimate(const Relaxation& relaxation);

}  // namespace world::planning
