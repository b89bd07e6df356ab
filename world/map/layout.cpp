#include "world/map/layout.h"

#include <algorithm>
#include <array>
#include <queue>

namespace world::chart {

namespace {

int rise_of(Direction direction) {
  return static_cast<int>(direction == Direction::Up) -
         static_cast<int>(direction == Direction::Down);
}

const Exit* way_back(const World& world, RoomId from, const Exit& out) {
  const Point step = step_of(out.direction);
  for (const Exit& exit : world.room(out.to).exits) {
    if (exit.to == from && step_of(exit.direction) == Point{-step.x, -step.y} &&
        rise_of(exit.direction) == -rise_of(out.direction)) {
      return &exit;
    }
  }
  return nullptr;
}

/// Whether the link joins adjacent tiles, so that the level's grid already shows it.
bool joins_neighbours(const World& world, const Link& link) {
  const std::optional<Tile>& a = world.room(link.from).tile;
  const std::optional<Tile>& b = world.room(link.out->to).tile;
  return a && b && a->level == b->level && rise_of(link.out->direction) == 0 &&
         Point{b->x - a->x, b->y - a->y} == step_of(link.out->direction);
}

/// How unreliable a link is as evidence of floors, from 0 to 3. A one-way compass exit is the
/// likeliest to change floor without saying so.
std::size_t doubt_of(const Link& link) {
  const bool flat = rise_of(link.out->direction) == 0;
  if (link.back != nullptr) {
    return flat ? 0 : 1;
  }
  return flat ? 3 : 2;
}

class Planner {
 public:
  explicit Planner(const World& world) : world_(world) {
    for (const RoomId id : world.room_order) {
      for (const Exit& exit : world.room(id).exits) {
        const Exit* back = way_back(world, id, exit);
        if (back == nullptr || exit.direction < back->direction) {
          links_.push_back({id, &exit, back});
        }
      }
    }
    std::stable_partition(links_.begin(), links_.end(),
                          [](const Link& link) { return link.back != nullptr; });
    for (const Link& link : links_) {
      links_at_[link.from].push_back(&link);
      links_at_[link.out->to].push_back(&link);
    }
  }

  Layout run() {
    if (world_.start) {
      find_floors(world_.start);
    }
    for (const RoomId id : world_.room_order) {
      find_floors(id);
    }
    for (const RoomId id : world_.room_order) {
      gather(id);
    }
    std::vector<std::vector<Link>> flat(layout_.areas.size());
    for (const Link& link : links_) {
      if (is_flat(link)) {
        flat[layout_.spots.at(link.from).area].push_back(link);
      } else if (!joins_neighbours(world_, link)) {
        layout_.jumps.push_back(link);
      }
    }
    for (std::size_t i = 0; i < flat.size(); ++i) {
      if (!layout_.areas[i].level) {
        place(layout_.areas[i], flat[i]);
      }
    }
    return std::move(layout_);
  }

 private:
  void find_floors(RoomId first) {
    std::array<std::queue<std::pair<RoomId, int>>, 4> waiting;
    waiting[0].emplace(first, 0);
    for (std::size_t doubt = 0; doubt < waiting.size();) {
      if (waiting[doubt].empty()) {
        ++doubt;
        continue;
      }
      const auto [id, floor] = waiting[doubt].front();
      waiting[doubt].pop();
      if (floors_.emplace(id, floor).second) {
        for (const Link* link : links_at_[id]) {
          const bool leaves = link->from == id;
          waiting.at(doubt_of(*link))
              .emplace(leaves ? link->out->to : link->from,
                       floor + (leaves ? 1 : -1) * rise_of(link->out->direction));
        }
        doubt = 0;
      }
    }
  }

  [[nodiscard]] bool is_flat(const Link& link) const {
    const RoomId to = link.out->to;
    return rise_of(link.out->direction) == 0 && link.from != to && !world_.room(link.from).tile &&
           !world_.room(to).tile && floors_.at(link.from) == floors_.at(to);
  }

  /// Assigns the room, and those joined to it on its floor, to an area.
  void gather(RoomId first) {
    const std::size_t next = layout_.areas.size();
    if (const std::optional<Tile>& tile = world_.room(first).tile) {
      const auto [known, is_new] = level_areas_.emplace(tile->level, next);
      if (is_new) {
        layout_.areas.push_back({floors_.at(first), tile->level});
      }
      layout_.areas[known->second].rooms.push_back(first);
      layout_.spots[first] = {known->second, {tile->x, tile->y}};
      return;
    }
    if (!layout_.spots.emplace(first, Spot{next}).second) {
      return;
    }
    std::vector<RoomId> rooms{first};
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      for (const Link* link : links_at_[rooms[i]]) {
        const RoomId other = link->from == rooms[i] ? link->out->to : link->from;
        if (is_flat(*link) && layout_.spots.emplace(other, Spot{next}).second) {
          rooms.push_back(other);
        }
      }
    }
    layout_.areas.push_back({floors_.at(first), {}, std::move(rooms)});
  }

  void place(Area& area, const std::vector<Link>& links) {
    std::unordered_map<RoomId, std::size_t> nodes;
    for (const RoomId id : area.rooms) {
      nodes.emplace(id, nodes.size());
    }
    std::vector<Edge> edges;
    edges.reserve(links.size());
    for (const Link& link : links) {
      edges.push_back({nodes.at(link.from), nodes.at(link.out->to), step_of(link.out->direction)});
    }
    const Grid grid = arrange(nodes.size(), edges);
    for (std::size_t i = 0; i < area.rooms.size(); ++i) {
      layout_.spots.at(area.rooms[i]).cell = grid.places[i];
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
      (grid.kept[i] ? area.lines : layout_.jumps).push_back(links[i]);
    }
  }

  const World& world_;
  std::vector<Link> links_;
  std::unordered_map<RoomId, std::vector<const Link*>> links_at_;
  std::unordered_map<RoomId, int> floors_;
  std::unordered_map<LevelId, std::size_t> level_areas_;
  Layout layout_;
};

}  // namespace

Layout lay_out(const World& world) { return Planner(world).run(); }

Point step_of(Direction direction) {
  const DirectionWords& words = kDirections.at(static_cast<std::size_t>(direction));
  return {words.east, words.south};
}

}  // namespace world::chart
