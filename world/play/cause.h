#pragma once

#include "world/play/action.h"

namespace world {

/// Who and what a trigger, a skill or a blow is about.
struct Cause {
  HeroId hero;  ///< The actor; or, when a creature acts, the hero concerned. In play; or
  ///< none, for what a shared world does by itself.
  RoomId room;
  Thing self;   ///< The creature that acts or owns the trigger; else nothing.
  Thing aimed;  ///< A hero or creature that it is aimed at; else nothing.

  /// In a shared world each hero can bring this about once, so its rewards are theirs alone.
  bool personal = false;

  [[nodiscard]] Thing doer() const { return is_nothing(self) ? Thing(hero) : self; }
};

}  // namespace world
