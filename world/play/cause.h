#pragma once

#include "world/play/action.h"

namespace world {

/// The context in which a trigger, skill or attack runs: who does it, where and to whom.
struct Cause {
  /// The acting hero or, when a creature acts, the hero involved. Must be in play. Unset for what a
  /// shared world does by itself.
  HeroId hero;
  RoomId room;
  Thing self;   ///< The creature that acts or owns the trigger; else nothing.
  Thing aimed;  ///< The targeted hero or creature; else nothing.

  /// In a shared world each hero can do this once, so its rewards are not shared with the party.
  bool personal = false;

  [[nodiscard]] Thing doer() const { return is_nothing(self) ? Thing(hero) : self; }
};

}  // namespace world
