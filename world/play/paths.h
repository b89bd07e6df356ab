#pragma once

#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "world/play/state.h"

namespace world {

/// A breadth-first search: the rooms within `most_steps` of the origins, nearest first, and the
/// route to each.
class Paths {
 public:
  using Passes = std::function<bool(const State& state, const Exit& exit)>;

  /// Stops once it reaches `goal`. With a null `passes`, every exit can be used.
  Paths(const State& state, const std::vector<RoomId>& origins, int most_steps,
        const Passes& passes, RoomId goal = {});

  [[nodiscard]] const std::vector<RoomId>& rooms() const { return rooms_; }
  [[nodiscard]] bool reaches(RoomId room) const { return reached_.contains(room); }
  [[nodiscard]] RoomId origin_of(RoomId room) const;
  /// Empty if the room is an origin, or was not reached.
  [[nodiscard]] std::deque<const Exit*> route_to(RoomId room) const;

 private:
  struct Reached {
    RoomId from;
    const Exit* by = nullptr;
    int steps = 0;
  };

  void add(RoomId room, const Reached& how);

  std::vector<RoomId> rooms_;
  std::map<RoomId, Reached> reached_;
};

/// Whether a hero with no key could walk through.
[[nodiscard]] bool lets_heroes_by(const State& state, const Exit& exit);

}  // namespace world
