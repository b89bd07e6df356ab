#pragma once

#include <set>
#include <vector>

#include "world/play/change.h"

namespace world {

/// A room or wall in view, and its offset from the hero.
struct Sighting {
  RoomId id;
  int east = 0;
  int south = 0;
};

[[nodiscard]] std::set<RoomId> ids_of(const std::vector<Sighting>& sightings);
/// By steps along the grid.
[[nodiscard]] bool is_nearer(const Sighting& one, const Sighting& other);
/// What the hero can see now, their own room first.
[[nodiscard]] std::vector<Sighting> sight_of(const State& state, HeroId id);
/// The terrain of a cell as it looks: a hidden door is a wall, and an open one is floor.
[[nodiscard]] Terrain looks_like(const State& state, const Cell& cell);
/// Adds what the hero sees to Story::seen, for the map.
void remember_sight(Change& change, HeroId id);

}  // namespace world
