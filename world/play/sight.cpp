#include "world/play/sight.h"

#include <algorithm>
#include <optional>
#include <set>

namespace world {

namespace {

constexpr int kRoomsInSight = 3;

/// Symmetric shadowcasting. Each quarter is scanned in rows that go outwards, between two slopes.
class Shadowcaster {
 public:
  Shadowcaster(const State& state, const Tile& from, int radius, std::vector<Sighting>& seen)
      : state_(state),
        level_(state.world.levels.at(from.level)),
        from_(from),
        radius_(radius),
        seen_(seen) {}

  void cast() {
    for (const DirectionWords& quarter :
         {kDirections[0], kDirections[1], kDirections[2], kDirections[3]}) {
      scan(quarter, 1, {-1, 1}, {1, 1});
    }
  }

 private:
  struct Slope {
    int rise;
    int run;  ///< Positive.
  };

  static int floor_of(int top, int bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }

  void scan(const DirectionWords& quarter, int depth, Slope start, Slope end) {
    // The columns whose middles are nearest to the two slopes; a tie goes inwards.
    const int first = floor_of(2 * depth * start.rise + start.run, 2 * start.run);
    const int last = -floor_of(end.run - 2 * depth * end.rise, 2 * end.run);
    std::optional<bool> was_opaque;
    for (int column = first; column <= last && depth <= radius_; ++column) {
      const int east = quarter.east * depth + (quarter.east == 0 ? column : 0);
      const int south = quarter.south * depth + (quarter.south == 0 ? column : 0);
      const Cell cell = level_.at(from_.x + east, from_.y + south);
      const Terrain look = looks_like(state_, cell);
      const bool opaque = look == Terrain::Rock || look == Terrain::Wall || look == Terrain::Door;
      const bool centred =
          column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
      if ((opaque || centred) && look != Terrain::Rock &&
          east * east + south * south <= radius_ * (radius_ + 1) && known_.insert(cell.id).second) {
        seen_.push_back({cell.id, east, south});
      }
      const Slope edge{2 * column - 1, 2 * depth};
      if (was_opaque == true && !opaque) {
        start = edge;
      } else if (was_opaque == false && opaque) {
        scan(quarter, depth + 1, start, edge);
      }
      was_opaque = opaque;
    }
    if (was_opaque == false) {
      scan(quarter, depth + 1, start, end);
    }
  }

  const State& state_;
  const Level& level_;
  const Tile& from_;
  int radius_;
  std::vector<Sighting>& seen_;
  std::set<RoomId> known_;
};

}  // namespace

Terrain looks_like(const State& state, const Cell& cell) {
  if (cell.terrain != Terrain::Door) {
    return cell.terrain;
  }
  const Exit& door = state.world.tile_doors.at(cell.id);
  if (!state.is_visible(door)) {
    return Terrain::Wall;
  }
  return state.open_state(door) == OpenState::Open ? Terrain::Floor : Terrain::Door;
}

std::set<RoomId> ids_of(const std::vector<Sighting>& sightings) {
  std::set<RoomId> ids;
  for (const Sighting& sighting : sightings) {
    ids.insert(sighting.id);
  }
  return ids;
}

bool is_nearer(const Sighting& one, const Sighting& other) {
  return std::abs(one.east) + std::abs(one.south) < std::abs(other.east) + std::abs(other.south);
}

std::vector<Sighting> sight_of(const State& state, HeroId id) {
  const RoomId here = state.hero(id).room;
  const bool lit = state.is_lit(here);
  std::vector<Sighting> seen{{here, 0, 0}};
  if (const std::optional<Tile>& tile = state.world.room(here).tile) {
    Shadowcaster(state, *tile, lit ? state.world.levels.at(tile->level).sight : 1, seen).cast();
    return seen;
  }
  for (const DirectionWords& way : kDirections) {
    RoomId room = here;
    for (int steps = 1; lit && steps <= kRoomsInSight && (way.east != 0 || way.south != 0);
         ++steps) {
      const Exit* exit = state.exit(room, way.direction);
      if (exit == nullptr || state.open_state(*exit) != OpenState::Open || exit->to == here ||
          exit->to == room || !state.is_lit(exit->to) || state.world.room(exit->to).tile) {
        break;
      }
      room = exit->to;
      seen.push_back({room, way.east * steps, way.south * steps});
    }
  }
  return seen;
}

void remember_sight(Change& change, HeroId id) {
  for (const Sighting& sighting : sight_of(change, id)) {
    if (!change.story(id).seen.contains(sighting.id)) {
      change.edit_story(id).seen.insert(sighting.id);
    }
  }
}

}  // namespace world
