#include "world/play/paths.h"

namespace world {

Paths::Paths(const State& state, const std::vector<RoomId>& origins, int most_steps,
             const Passes& passes, RoomId goal) {
  for (const RoomId origin : origins) {
    add(origin, {origin, nullptr, 0});
  }
  for (std::size_t i = 0; i < rooms_.size() && !reaches(goal); ++i) {
    const RoomId room = rooms_[i];
    const int steps = reached_.at(room).steps;
    for (const Exit& exit : state.world.room(room).exits) {
      if (steps < most_steps && (passes == nullptr || passes(state, exit))) {
        add(exit.to, {room, &exit, steps + 1});
      }
    }
  }
}

RoomId Paths::origin_of(RoomId room) const {
  while (reached_.at(room).by != nullptr) {
    room = reached_.at(room).from;
  }
  return room;
}

std::deque<const Exit*> Paths::route_to(RoomId room) const {
  std::deque<const Exit*> route;
  for (; reaches(room) && reached_.at(room).by != nullptr; room = reached_.at(room).from) {
    route.push_front(reached_.at(room).by);
  }
  return route;
}

void Paths::add(RoomId room, const Reached& how) {
  if (reached_.emplace(room, how).second) {
    rooms_.push_back(room);
  }
}

bool lets_heroes_by(const State& state, const Exit& exit) {
  return state.is_visible(exit) && !state.is_locked(exit);
}

}  // namespace world
