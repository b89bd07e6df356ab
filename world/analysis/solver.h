#pragma once

// The solver: proves whether an adventure can be won and by how few, and finds walkthroughs and
// dead ends.

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "world/analysis/playing.h"

namespace world {

enum class Verdict : std::uint8_t { Winnable, Unwinnable, Unknown };

[[nodiscard]] std::string_view name_of(Verdict verdict);

/// Within these, the solver's answer does not depend on the speed of the machine.
struct Budget {
  std::size_t states = 200'000;
  std::chrono::milliseconds time{10'000};
  std::size_t bytes = 512UL << 20U;
  bool dead_ends = true;  ///< Also search for those.
  std::stop_token stop;   ///< Ends its time at once.
};

/// A game that has been played to victory, by the rules, from new_game().
struct Win {
  std::vector<ClassId> classes;  ///< One for each hero; ClassId() where they choose none.
  Acts acts;
  std::uint64_t seed = 1;
  bool dice_matter = false;
  /// The encounters that were taken as won. If there are any, it was played in `walkover`.
  std::vector<std::string> fights_assumed;
  std::shared_ptr<const World> walkover;
};

/// Acts after which a lone hero can no longer win.
struct DeadEnd {
  Acts acts;
  std::uint64_t seed = 1;
  std::string reason;
};

struct Solution {
  Verdict verdict = Verdict::Unknown;
  /// Why it is unwinnable or unknown; or, if it takes a party, why one hero cannot win.
  std::string reason;
  /// By the fewest heroes who were found to win: one for each choice of classes that does.
  std::vector<Win> wins;
  /// It is proved that no fewer can win. With no win, that a lone hero cannot.
  bool needs_party = false;
  /// The choices of classes for as many heroes that are proved not to win, each with the reason.
  std::vector<std::pair<std::vector<ClassId>, std::string>> losers;
  std::vector<DeadEnd> dead_ends;
  bool complete = false;  ///< Every reachable state was checked for dead ends.

  [[nodiscard]] std::size_t heroes() const {
    return wins.empty() ? 0 : wins.front().classes.size();
  }
};

/// The verdict is Unwinnable only if no party of any size could win.
[[nodiscard]] Solution solve(const World& world, const Budget& budget = {});

}  // namespace world
