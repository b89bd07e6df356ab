#pragma once

#include "mud/realm/instances.h"
#include "world/play/event.h"

namespace mud {

/// Stands in for time, which the rules cannot read: it ticks shared worlds and pauses, and tells a
/// game when a turn's or a vote's time is up.
class Timers {
 public:
  Timers(Environment& env, Instances& instances);

  /// Starts the time for the vote that this hero has cast, if it still stands.
  void time_vote(Instance& instance, world::HeroId id);

 private:
  void time_turn(Instance& instance, const world::event::Waiting& waiting);
  void keep_ticking(Instance& instance);

  Environment& env_;
  Instances& instances_;
};

}  // namespace mud
