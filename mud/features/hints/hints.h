#pragma once

#include <map>
#include <memory>

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"
#include "world/analysis/nudge.h"

namespace net {
class Worker;
}

namespace mud {

class Players;
class VerbTable;
struct Command;

/// Where an adventure has no hint of its own, has `hint` ask the solver.
class Hints final : public Feature {
 public:
  static constexpr std::string_view kName = "hints";
  static constexpr FeatureSetting kHintsAMinute{"limits.solver_hints_per_minute", 10, 0, 1000};

  static std::vector<FeatureSetting> settings() { return {kHintsAMinute}; }

  Hints(Environment& env, net::Worker& adviser, Players& players, VerbTable& verbs);

 private:
  /// What a player was last told.
  struct Advice {
    world::Nudge nudge;
    int times = 0;
    std::uint64_t version = 0;  ///< Of the game, just after that.
  };

  void hint(const Command& command);
  void ask_the_solver(const Command& command);
  void advise(const Command& command, const world::Nudge& nudge);

  Environment& env_;
  net::Worker& adviser_;
  RateLimit searches_;
  std::map<world::HeroId, Advice> told_;
};

}  // namespace mud
