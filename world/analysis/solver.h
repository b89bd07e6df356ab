#pragma once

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
  bool dead_ends = true;  ///< They get as many states again, and half the time.
};

struct DeadEnd {
  Route route;
  std::uint64_t seed = 1;
  std::string reason;
};

struct Solution {
  Verdict verdict = Verdict::Unknown;
  std::string reason;  ///< Unless it is winnable.
  Route walkthrough;   ///< Already played to victory, by the rules, with `seed`.
  std::uint64_t seed = 1;
  bool dice_matter = false;
  std::vector<DeadEnd> dead_ends;
  bool complete = false;       ///< Every state that a hero can reach was looked at for dead ends.
  bool needs_company = false;  ///< It is unknown, but proved that a lone hero cannot win.
};

/// Plays a party world with a lone hero. It is unwinnable only if no party could win it either.
[[nodiscard]] Solution solve(const World& world, const Budget& budget = {});

}  // namespace world
