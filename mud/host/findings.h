#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mud/view/library.h"
#include "world/analysis/solver.h"

namespace mud {

/// A solution, with its routes as the commands that a player would type.
struct Findings {
  struct DeadEnd {
    std::vector<std::string> commands;
    std::uint64_t seed = 1;
    std::string reason;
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
};

/// Tries a party world's own walkthrough, if it has one, and searches unless that wins. Slow.
[[nodiscard]] Findings investigate(const std::shared_ptr<const world::World>& world,
                                   const Library& library, const world::Budget& budget = {});

}  // namespace mud
