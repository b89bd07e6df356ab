#pragma once

#include <deque>
#include <map>
#include <vector>

#include "world/play/state.h"

namespace world {

/// The rooms within some steps of others, nearest first, each with how it was reached.
class Paths {
 public:
  using Passes = bool (*)(const State& state, const Exit& exit);

  /// The search stops once it has the goal. With no `passes`, every exit is open to it.
  Paths(const State& state, const std::vector<RoomId>& origins, int most_steps, Passes passes,
        RoomId goal = {});

  [[nodiscard]] const std::vector<RoomId>& rooms() const { return rooms_; }
  [[nodiscard]] bool reaches(RoomId room) const { return reached_.contains(room); }
  [[nodiscard]] RoomId origin_of(RoomId room) const;
  /// Empty if it is an origin, or out of reach.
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
