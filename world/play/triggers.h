#pragma once

#include <string_view>

#include "world/play/change.h"

namespace world {

/// A verb done to an item that is at hand.
struct Touch {
  HeroId hero;
  Item item;
  std::string_view verb;
  Thing with;  ///< If nothing, any target that is at hand will do.
};

[[nodiscard]] bool matches(const State& state, const Cue& cue, const Touch& touch);
[[nodiscard]] bool would_fire(const State& state, const Touch& touch);
/// Runs the item's matching triggers, then breaks it into any parts that the verb yields.
void fire(Change& change, const Touch& touch);

}  // namespace world
