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
  Thing owner;  ///< The item, creature or exit whose trigger it is.
  ScriptId script;
  bool of_game = false;   ///< It is one of the game's own triggers.
  bool by_clock = false;  ///< A timer or an hour set it off.
  // What was typed or paid.
  std::string text;
  std::optional<int> number;
  TriggerId trigger;
  ZoneId draft;  ///< For a sequence that began in a draft zone.

  [[nodiscard]] Thing doer() const { return is_nothing(self) ? Thing(hero) : self; }
  /// What `say`, `{self}` and a thing's own counters refer to.
  [[nodiscard]] const Thing& subject() const { return is_nothing(owner) ? self : owner; }
  bool operator==(const Cause&) const = default;
};

}  // namespace world
