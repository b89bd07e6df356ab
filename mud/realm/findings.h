#pragma once

#include <string>
#include <vector>

#include "world/analysis/solver.h"

namespace mud {

/// A solution, with its routes as the commands that a player would type.
struct Findings {
  struct DeadEnd {
    std::vector<std::string> commands;
    std::uint64_t seed = 1;
    std::string reason;
    std::vector<world::RoomId> rooms;
  };

  world::Verdict verdict = world::Verdict::Unknown;
  std::string reason;
  std::vector<std::string> walkthrough;  ///< Already typed into a game, to victory.
  std::uint64_t seed = 1;
  bool dice_matter = false;
  bool own_walkthrough_won = false;
  bool own_walkthrough_lost = false;
  std::vector<DeadEnd> dead_ends;
  bool complete = false;
  bool needs_party = false;
  std::vector<world::RoomId> rooms;  ///< Those that the walkthrough goes through, in order.
};

}  // namespace mud
