#pragma once

// The solver: proves whether an adventure can be won, and finds a walkthrough and dead ends.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "world/analysis/search.h"

namespace world {

enum class Verdict : std::uint8_t { Winnable, Unwinnable, Unknown };

struct Budget {
  std::size_t states = 200'000;
  std::chrono::milliseconds time{10'000};
  std::size_t bytes = 512UL << 20U;
  /// Also search for dead ends, with as many states again and half the time.
  bool dead_ends = true;
};

/// A route after which the game can no longer be won.
struct DeadEnd {
  Route route;
  std::uint64_t seed = 1;
  std::string reason;
};

struct Solution {
  Verdict verdict = Verdict::Unknown;
  std::string reason;  ///< Why it is unwinnable or unknown.
  Route walkthrough;   ///< Already played to victory, by the rules, with `seed`.
  std::uint64_t seed = 1;
  bool dice_matter = false;
  std::vector<DeadEnd> dead_ends;
  bool complete = false;     ///< Every reachable state was checked for dead ends.
  bool needs_party = false;  ///< The verdict is Unknown, but a lone hero provably cannot win.
};

/// Solves a party world with a lone hero. The verdict is Unwinnable only if no party could win
/// either.
[[nodiscard]] Solution solve(const World& world, const Budget& budget = {});

}  // namespace world
