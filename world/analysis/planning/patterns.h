#pragma once

// Chooses the few variables at a time in which a reason to fail may be found: one thing that is
// needed twice, that cannot be brought somewhere, or that runs out.

#include <vector>

#include "world/analysis/planning/machine.h"

namespace world::planning {

struct Candidate {
  Pattern pattern;
  double states = 0;      ///< A guess.
  std::size_t delay = 1;  ///< How many times less likely it is to show anything than the likeliest.
};

/// The smallest first. They point to the landmarks, which come with the furthest first.
[[nodiscard]] std::vector<Candidate> patterns_for(const Premises& premises,
                                                  const std::vector<Landmark>& landmarks,
                                                  const std::vector<Landmark>& lit_rooms);

}  // namespace world::planning
