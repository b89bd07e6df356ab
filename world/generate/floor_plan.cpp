#include "world/generate/floor_plan.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>

#include "world/generate/chance.h"

namespace world::generate {
namespace {

constexpr int kMostPlansTried = 2000;
/// After so many, a plan that is short of loops or shortcuts will do.
constexpr int kPlansTriedForTheBest = 200;
constexpr std::size_t kMostWays = 4;
constexpr int kLeastStepsSaved = 3;
constexpr std::uint64_t kWingChance = 45;
constexpr std::array kCompass{Direction::North, Direction::East, Direction::South, Direction::West};

using Cell = std::array<int, 3>;

Cell next_to(Cell cell, Direction way) {
  const DirectionWords& step = kDirections.at(static_cast<std::size_t>(way));
  return {cell[0] + step.east, cell[1] + step.south,
          cell[2] + (way == Direction::Up ? 1 : 0) - (way == Direction::Down ? 1 : 0)};
}

/// One try, which fails if a stretch is walled in by those before it.
class Surveyor {
 public:
  Surveyor(const Outline& outline, Dice& dice) : outline_(outline), dice_(dice) {
    plan_.exits.resize(outline.places.size());
  }

  std::optional<FloorPlan> run(std::size_t most_shortcuts, bool is_choosy) {
    occupy({0, 0, 0});
    for (std::size_t room = 1; room < outline_.places.size(); ++room) {
      const std::size_t stretch = outline_.places[room].stretch;
      if (!(outline_.stretches[stretch].first == room ? add_gate(stretch) : add_room(room))) {
        return std::nullopt;
      }
    }
    const std::size_t rooms = outline_.places.size();
    const std::size_t loops = add_loops();
    const std::size_t shortcuts = add_shortcuts(std::min(most_shortcuts, (rooms + 4) / 12));
    if (is_choosy &&
        (loops < (rooms + 3) / 13 || shortcuts < std::min(most_shortcuts, (rooms + 8) / 20))) {
      return std::nullopt;
    }
    return std::move(plan_);
  }

 private:
  struct Opening {
    std::size_t room = 0;
    Direction way = Direction::North;
  };

  [[nodiscard]] bool is_through(std::size_t room) const {
    return outline_.places[room].side == Side::None && room != outline_.antechamber();
  }
  [[nodiscard]] int ways_of(std::size_t room) const {
    return static_cast<int>(plan_.exits[room].size());
  }
  [[nodiscard]] Cell cell_of(Opening opening) const {
    return next_to(cells_[opening.room], opening.way);
  }
  [[nodiscard]] int neighbours_of(Cell cell) const {
    return static_cast<int>(std::count_if(kCompass.begin(), kCompass.end(), [&](Direction way) {
      return rooms_.contains(next_to(cell, way));
    }));
  }
  [[nodiscard]] bool has_door(std::size_t room) const {
    return std::any_of(plan_.exits[room].begin(), plan_.exits[room].end(), [&](std::size_t index) {
      const Link& link = plan_.links[index];
      return link.kind == Link::Kind::Shortcut ||
             (link.kind == Link::Kind::Gate && link.from == room);
    });
  }

  /// The free cells beside the through rooms that a stretch has so far.
  [[nodiscard]] std::vector<Opening> openings(const Stretch& stretch, Side side) const {
    std::vector<Direction> ways(kCompass.begin(), kCompass.end());
    if (side == Side::Up || side == Side::Down) {
      ways = {side == Side::Up ? Direction::Up : Direction::Down};
    }
    std::vector<Opening> found;
    for (std::size_t room = stretch.first; room < std::min(stretch.end, cells_.size()); ++room) {
      for (const Direction way : ways) {
        if (outline_.places[room].side == Side::None && plan_.exits[room].size() < kMostWays &&
            !rooms_.contains(cell_of({room, way}))) {
          found.push_back({room, way});
        }
      }
    }
    return found;
  }

  int luck(std::uint64_t most) { return static_cast<int>(dice_.below(most + 1)); }

  bool add_room(std::size_t room) {
    const Place& place = outline_.places[room];
    const std::vector<Opening> free = openings(outline_.stretches[place.stretch], place.side);
    if (free.empty()) {
      return false;
    }
    // Rooms that nestle against others make loops and shortcuts possible.
    const auto score = [&](Opening one) {
      const int nestling = place.side == Side::None ? std::min(2, neighbours_of(cell_of(one))) : 0;
      return 2 * nestling - ways_of(one.room) + luck(4);
    };
    extend(best_of(dice_, free, score), Link::Kind::Open);
    return true;
  }

  /// The gate of a region's last puzzle may stand before the stretch that solves it, which is then
  /// a wing: the hero meets two locks at once, and has to come back to one.
  bool add_gate(std::size_t stretch) {
    const std::vector<Stretch>& all = outline_.stretches;
    const bool ends_region =
        all[stretch].region != all[stretch - 1].region || stretch + 1 == all.size();
    const bool has_wing = ends_region && stretch > 1 &&
                          all[stretch - 2].region == all[stretch - 1].region &&
                          happens(dice_, kWingChance);
    const Stretch& before = all[stretch - (has_wing ? 2 : 1)];
    std::vector<Opening> free = openings(before, Side::None);
    std::erase_if(free, [&](Opening one) {
      return has_door(one.room) || one.room == before.first || neighbours_of(cell_of(one)) > 2;
    });
    if (free.empty()) {
      return false;
    }
    const auto score = [&](Opening one) {
      const auto depth = static_cast<int>(plan_.route(before.first, one.room).size());
      return depth - ways_of(one.room) + luck(3);
    };
    plan_.gates.push_back(plan_.links.size());
    extend(best_of(dice_, free, score), Link::Kind::Gate);
    return true;
  }

  /// The through rooms that touch, and have no exit between them.
  [[nodiscard]] std::vector<Link> walls(Link::Kind kind) const {
    std::vector<Link> found;
    for (std::size_t room = 0; room < cells_.size(); ++room) {
      for (const Direction way : kCompass) {
        const auto other = rooms_.find(cell_of({room, way}));
        if (other == rooms_.end() || other->second < room || !is_through(room) ||
            !is_through(other->second)) {
          continue;
        }
        const bool is_joined =
            std::any_of(plan_.exits[room].begin(), plan_.exits[room].end(),
                        [&](std::size_t link) { return plan_.links[link].to == other->second; });
        const bool is_inside =
            outline_.places[room].stretch == outline_.places[other->second].stretch;
        if (!is_joined && is_inside == (kind == Link::Kind::Open)) {
          found.push_back({room, other->second, way, kind});
        }
      }
    }
    return found;
  }

  [[nodiscard]] bool has_space_for(const Link& link) const {
    return std::max(plan_.exits[link.from].size(), plan_.exits[link.to].size()) < kMostWays;
  }

  std::size_t add_loops() {
    std::size_t count = 0;
    for (const Link& wall : shuffled(dice_, walls(Link::Kind::Open))) {
      if (has_space_for(wall) &&
          happens(dice_, ways_of(wall.from) + ways_of(wall.to) > 4 ? 40 : 85)) {
        join(wall);
        ++count;
      }
    }
    return count;
  }

  /// Those that save the most steps, and one at most out of each stretch.
  std::size_t add_shortcuts(std::size_t most) {
    std::vector<Link> left = walls(Link::Kind::Shortcut);
    const auto saving = [&](const Link& link) {
      return static_cast<int>(plan_.route(link.from, link.to).size()) - 1;
    };
    for (std::size_t count = 0;; ++count) {
      std::erase_if(left, [&](const Link& link) {
        return !has_space_for(link) || has_door(link.from) || has_door(link.to) ||
               saving(link) < kLeastStepsSaved;
      });
      if (count == most || left.empty()) {
        return count;
      }
      const Link best = best_of(dice_, left, saving);
      join(best);
      std::erase_if(left, [&](const Link& link) {
        return outline_.places[link.to].stretch == outline_.places[best.to].stretch;
      });
    }
  }

  void extend(Opening opening, Link::Kind kind) {
    join({opening.room, cells_.size(), opening.way, kind});
    occupy(cell_of(opening));
  }

  void occupy(Cell cell) {
    rooms_[cell] = cells_.size();
    cells_.push_back(cell);
  }

  void join(const Link& link) {
    plan_.exits[link.from].push_back(plan_.links.size());
    plan_.exits[link.to].push_back(plan_.links.size());
    plan_.links.push_back(link);
  }

  const Outline& outline_;
  Dice& dice_;
  FloorPlan plan_;
  std::vector<Cell> cells_;
  std::map<Cell, std::size_t> rooms_;
};

}  // namespace

std::vector<Direction> FloorPlan::route(std::size_t from, std::size_t to) const {
  std::vector<const Link*> onward(exits.size());
  std::vector<std::size_t> queue{to};
  for (std::size_t next = 0; next < queue.size() && onward[from] == nullptr; ++next) {
    const std::size_t room = queue[next];
    for (const std::size_t index : exits[room]) {
      const std::size_t other = links[index].beyond(room);
      if (links[index].kind != Link::Kind::Shortcut && other != to && onward[other] == nullptr) {
        onward[other] = &links[index];
        queue.push_back(other);
      }
    }
  }
  std::vector<Direction> ways;
  for (std::size_t room = from; room != to; room = onward[room]->beyond(room)) {
    ways.push_back(onward[room]->way_from(room));
  }
  return ways;
}

FloorPlan lay_out(const Outline& outline, std::size_t most_shortcuts, Dice& dice) {
  for (int tried = 0; tried < kMostPlansTried; ++tried) {
    if (std::optional<FloorPlan> plan =
            Surveyor(outline, dice).run(most_shortcuts, tried < kPlansTriedForTheBest)) {
      return *std::move(plan);
    }
  }
  throw std::runtime_error("the theme's rooms cannot be fitted together on a map");
}

}  // namespace world::generate
