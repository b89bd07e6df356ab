#include "world/play/walking.h"

#include <algorithm>
#include <optional>

#include "world/model/contains.h"
#include "world/play/doors.h"
#include "world/play/ending.h"
#include "world/play/movement.h"
#include "world/play/quests.h"
#include "world/play/sight.h"

namespace world {
namespace {

using Why = event::Halt::Why;

constexpr int kNear = 3;

std::vector<Creature> creatures_in_sight(const State& state, HeroId id, bool even_harmless = true) {
  std::vector<Creature> creatures;
  for (const Sighting& sighting : sight_of(state, id)) {
    if (state.world.rooms.contains(sighting.id)) {
      std::vector<Creature> there = state.creatures_in(sighting.id);
      std::erase_if(there, [&](Creature one) {
        return !even_harmless &&
               (state.is_asleep(sighting.id, one) ||
                std::max(std::abs(sighting.east), std::abs(sighting.south)) > kNear);
      });
      creatures.insert(creatures.end(), there.begin(), there.end());
    }
  }
  return creatures;
}

class Walk {
 public:
  Walk(Change& change, std::vector<HeroId> heroes, const order::Go& go)
      : change_(change), heroes_(std::move(heroes)), go_(go), route_(route_of(go)) {}

  void take_steps() {
    for (std::size_t step = 0; step < route_.size() && take_step(step); ++step) {
    }
  }

 private:
  [[nodiscard]] bool is_run() const { return go_.steps > 1; }
  [[nodiscard]] RoomId here() const { return change_.hero(first_).room; }
  [[nodiscard]] bool is_watchful() const { return is_run() || change_.world.room(here()).tile; }

  /// False if it is the last.
  bool take_step(std::size_t step) {
    const bool has_next = step + 1 < route_.size();
    const Exit& exit = *change_.exit(here(), route_[step]);
    if (has_next && is_watchful()) {
      seen_ = creatures_in_sight(change_, first_);
    }
    const int fired = change_.triggers_fired;
    const std::size_t told = change_.events().size();
    go_through(change_, heroes_, exit, false);

    bool eventful = fired != change_.triggers_fired;
    for (const HeroId id : has_next ? heroes_ : std::vector<HeroId>()) {
      remember_sight(change_, id);
      eventful = review_quests(change_, id) || eventful;
    }
    const bool moved = note_move(told);
    std::optional<event::Halt> halt;
    if (has_next) {
      halt = !moved || here() != exit.to || eventful ? event::Halt() : obstacle(route_[step + 1]);
    }
    const bool goes_on = has_next && !halt;
    // If a trigger barred the way, the step before this one turns out to be the last.
    if (last_move_) {
      auto& last = std::get<event::Moved>(change_.events()[*last_move_].what);
      last.passing = goes_on;
      if (!goes_on && route_.size() > 1) {
        last.route.assign(route_.begin(), route_.begin() + std::ptrdiff_t(step + (moved ? 1 : 0)));
        last.halt = moved ? halt : std::nullopt;
      }
    }
    return goes_on;
  }

  /// Finds the heroes' move among the events from `told` on. False if there is none.
  bool note_move(std::size_t told) {
    for (; told < change_.events().size(); ++told) {
      if (std::holds_alternative<event::Moved>(change_.events()[told].what)) {
        last_move_ = told;
        return true;
      }
    }
    return false;
  }

  std::optional<event::Halt> obstacle(Direction next) {
    const ExitRef way{here(), next};
    const Exit* exit = change_.exit(way.room, next);
    if (change_.fight_of(first_) != nullptr) {
      return event::Halt();
    }
    if (exit == nullptr) {
      return event::Halt{Why::NoExit, next};
    }
    const Thing key = change_.is_locked(*exit) ? key_carried(change_, first_, way) : Thing();
    const bool unlocks = go_.unlocks && !is_run() && !is_nothing(key);
    if (!unlocks &&
        change_.open_state(*exit) >= (is_run() ? OpenState::Closed : OpenState::Locked)) {
      return event::Halt{Why::Door, next, key};
    }
    if (check_ending(change_)) {
      return event::Halt();
    }
    if (std::optional<event::Halt> sight = is_watchful() ? worth_a_stop() : std::nullopt) {
      return sight;
    }
    return unlocks && !unlock_on_the_way(change_, first_, way) ? std::optional(event::Halt())
                                                               : std::nullopt;
  }

  /// A run stops for anything new, and a route only for a creature that is near, awake and would
  /// attack.
  [[nodiscard]] std::optional<event::Halt> worth_a_stop() const {
    for (const Creature creature : creatures_in_sight(change_, first_, is_run())) {
      if (change_.master_of(here(), creature)) {
        continue;
      }
      if (is_run() ? !contains(seen_, creature) || change_.is_in(here(), creature)
                   : !contains(seen_, creature) && change_.world.kind(creature).aggressive) {
        return event::Halt{.why = Why::Sight, .what = creature};
      }
    }
    if (!is_run()) {
      return std::nullopt;
    }
    for (const Item& item : change_.items_in(here())) {
      if (!change_.world.kind(item).scenery) {
        return event::Halt{.why = Why::Sight, .what = item};
      }
    }
    const std::optional<Tile>& tile = change_.world.room(here()).tile;
    return tile && tile->landmark ? std::optional(event::Halt{Why::Place}) : std::nullopt;
  }

  Change& change_;
  std::vector<HeroId> heroes_;
  const HeroId first_ = heroes_.front();
  const order::Go& go_;
  const std::vector<Direction> route_;
  std::vector<Creature> seen_;            ///< Before the last step.
  std::optional<std::size_t> last_move_;  ///< Its place among the events.
};

}  // namespace

std::vector<Direction> route_of(const order::Go& go) {
  std::vector<Direction> route(static_cast<std::size_t>(std::clamp(go.steps, 1, order::kMostSteps)),
                               go.direction);
  route.insert(route.end(), go.then.begin(), go.then.end());
  route.resize(std::min<std::size_t>(route.size(), order::kLongestRoute));
  return route;
}

order::Go common_start(const order::Go& a, const order::Go& b) {
  std::vector<Direction> route = route_of(a);
  const std::vector<Direction> other = route_of(b);
  route.erase(std::mismatch(route.begin(), route.end(), other.begin(), other.end()).first,
              route.end());
  if (a.steps > 1 || b.steps > 1) {
    return {a.direction, static_cast<int>(route.size())};
  }
  return {a.direction, 1, {route.begin() + 1, route.end()}};
}

void walk(Change& change, std::vector<HeroId> heroes, const order::Go& go) {
  if (go.steps <= 1 && go.then.empty()) {
    go_through(change, heroes, *change.exit(change.hero(heroes.front()).room, go.direction), false);
  } else {
    Walk(change, std::move(heroes), go).take_steps();
  }
}

bool unlock_on_the_way(Change& change, HeroId id, ExitRef way) {
  const Thing key = key_carried(change, id, way);
  if (is_nothing(key)) {
    return refuse_as_locked(change, id, way);
  }
  static_cast<void>(
      try_door_verb(change, id, verb::kUnlock, way, change.is_at_hand(id, key) ? key : Thing()));
  // The key's trigger may have done anything.
  const Exit* exit = change.exit(way.room, way.direction);
  return change.hero(id).room == way.room && change.fight_of(id) == nullptr &&
         !change.is_down(id) && exit != nullptr && !change.is_locked(*exit);
}

}  // namespace world
