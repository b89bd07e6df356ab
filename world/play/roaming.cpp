#include "world/play/roaming.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "world/model/contains.h"
#include "world/play/affects.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/fight.h"
#include "world/play/paths.h"
#include "world/play/pets.h"
#include "world/play/schedules.h"

namespace world {

namespace {

constexpr int kTrailPoints = 100;
constexpr int kFarthestLair = 100;

bool lets_creatures_by(const State& state, const Exit& exit) {
  return state.is_visible(exit) && !exit.crosses_draft &&
         state.open_state(exit) == OpenState::Open && !state.world.room(exit.to).bars_creatures;
}

RoomId home_of(const State& state, RoomId room, Creature creature) {
  const RoomId home = state.creature(room, creature).home;
  return state.world.rooms.contains(home) ? home : room;
}

bool hunts(const State& state, RoomId room, Creature creature) {
  const CreatureKind& kind = state.world.kind(creature);
  return kind.behaviour.chases > 0 && (kind.aggressive || state.creature(room, creature).roused);
}

/// The exit that the creature takes now, or null if it stays.
const Exit* next_exit(Change& change, RoomId room, Creature creature, int ticks) {
  const Behaviour& behaviour = change.world.kind(creature).behaviour;
  const RoomId home = home_of(change, room, creature);
  const bool hunting = hunts(change, room, creature);
  // Each creature has its own offset in time, so that they do not all move at once.
  const std::int64_t beat = change.now() + static_cast<std::int64_t>(creature.id.value % 1000);
  const bool restless =
      behaviour.wanders > 0 && beat / behaviour.wanders != (beat - ticks) / behaviour.wanders;
  if (!hunting && !restless && (behaviour.wanders > 0 || room == home)) {
    return nullptr;
  }
  const Paths territory(change, {home}, behaviour.range, nullptr);
  if (hunting) {
    const Paths near(change, {room}, behaviour.chases, lets_creatures_by);
    for (const RoomId other : near.rooms()) {
      if (change.count_heroes_in(other) > 0 && territory.reaches(other)) {
        return other == room ? nullptr : near.route_to(other).front();
      }
    }
  }
  std::vector<const Exit*> exits;
  for (const Exit& exit : change.world.room(room).exits) {
    if (behaviour.wanders > 0 && territory.reaches(room) && lets_creatures_by(change, exit) &&
        territory.reaches(exit.to) && exit.to != room &&
        change.world.room(exit.to).zone == change.world.room(home).zone) {
      exits.push_back(&exit);
    }
  }
  if (!exits.empty()) {
    return restless ? exits[change.pick(exits.size())] : nullptr;
  }
  const std::deque<const Exit*> route =
      room == home ? std::deque<const Exit*>()
                   : Paths(change, {room}, kFarthestLair, lets_creatures_by, home).route_to(home);
  if (route.empty() && change.creature(room, creature).roused) {
    change.edit_creature(room, creature).roused = false;
  }
  return route.empty() ? nullptr : route.front();
}

void update_creature(Change& change, const Cause& cause, Creature creature, int ticks,
                     const std::vector<HeroId>& unaware) {
  const RoomId room = cause.room;
  tick_affects(change, cause, creature, ticks, false);
  if (!change.is_in(room, creature)) {
    return;
  }
  if (change.master_of(room, creature)) {
    rest_pet(change, room, creature, ticks);
    return;
  }
  if (change.is_asleep(room, creature)) {
    disturb(change, room, creature, change.count_heroes_in(room) > 0 ? ticks : 0);
    return;
  }
  const CreatureState& state = change.creature(room, creature);
  if (state.pause > 0) {
    const int left = change.edit_creature(room, creature).pause = std::max(0, state.pause - ticks);
    // One with a schedule goes at once, or else more talk could hold it again.
    if (left > 0 || !keeps_schedule(change, room, creature)) {
      return;
    }
  }
  if (keeps_schedule(change, room, creature)) {
    keep_schedule(change, room, creature, unaware);
    return;
  }
  const std::vector<HeroId> company = change.heroes_in(room);
  const bool detained = std::any_of(company.begin(), company.end(), [&](HeroId id) {
    const std::optional<Conversation>& talk = change.hero(id).conversation;
    return is_hostile(change, room, creature) || contains(unaware, id) ||
           (talk && talk->with == creature);
  });
  if (state.fled || state.stays || detained ||
      has_affect_with(change, state.combat, &AffectKind::stuns)) {
    return;
  }
  if (const Exit* exit = next_exit(change, room, creature, ticks)) {
    walk_creature(change, room, creature, *exit, unaware, false);
    change.edit_creature(exit->to, creature).pause = std::max(0, exit->distance - 1);
  }
}

}  // namespace

void walk_creature(Change& change, RoomId room, Creature creature, const Exit& exit,
                   const std::vector<HeroId>& unaware, bool fled) {
  const auto witnesses = [&](RoomId where) {
    std::vector<HeroId> heroes = change.heroes_in(where);
    std::erase_if(heroes, [&](HeroId id) { return contains(unaware, id); });
    return heroes;
  };
  const bool bleeding = fled && has_affect_with(change, change.creature(room, creature).combat,
                                                &AffectKind::leaves_trail);
  if (bleeding) {
    change.rooms.edit(room).trail = Trail{exit.direction, change.now() + kTrailPoints};
  }
  event::CreatureCame came{creature, std::nullopt};
  for (const Exit& back : change.world.room(exit.to).exits) {
    came.from = back.to == room && change.is_visible(back) ? back.direction : came.from;
  }
  relocate(change, room, creature, exit.to);
  if (std::vector<HeroId> heroes = witnesses(room); !heroes.empty()) {
    change.tell(std::move(heroes), event::CreatureLeft{creature, exit.direction, fled, bleeding});
  }
  if (std::vector<HeroId> heroes = witnesses(exit.to); !heroes.empty()) {
    change.tell(std::move(heroes), came);
  }
}

bool is_hostile(const State& state, RoomId room, Creature creature) {
  const CreatureKind& kind = state.world.kind(creature);
  return (kind.aggressive || hunts(state, room, creature)) &&
         (kind.stats.damage || !kind.skills.empty()) && !state.is_asleep(room, creature) &&
         !state.world.room(room).peaceful && is_wild(state, room, creature);
}

void wake(Change& change, RoomId room, Creature creature) {
  if (change.is_asleep(room, creature)) {
    change.edit_creature(room, creature).awake = true;
    change.tell_room(room, event::CreatureWoke{creature});
  }
}

Paths rooms_near_heroes(const State& state) {
  std::vector<RoomId> origins;
  origins.reserve(state.game.occupants.size());
  for (const auto& [room, occupants] : state.game.occupants) {
    origins.push_back(room);
  }
  return {state, origins, kFarthestChase, nullptr};
}

void disturb(Change& change, RoomId room, Creature creature, int ticks) {
  for (int tick = 0; tick < std::min(ticks, 100) && change.is_asleep(room, creature); ++tick) {
    if (change.chance(change.world.kind(creature).behaviour.wake_chance)) {
      wake(change, room, creature);
    }
  }
}

void update_creatures(Change& change, const Paths& near, int ticks,
                      const std::vector<HeroId>& unaware) {
  std::vector<Placement> stirred;
  for (const RoomId room : near.rooms()) {
    const std::optional<Fight>& fight = change.room(room).fight;
    for (const Creature& creature : change.creatures_in(room)) {
      if (!fight || find_fighter(*fight, creature) == nullptr) {
        stirred.push_back({room, creature});
      }
    }
  }
  for (const auto& [room, creature] : stirred) {
    const std::vector<HeroId> nearest = change.heroes_in(near.origin_of(room), 1);
    if (change.is_in(room, creature) && !nearest.empty()) {
      const HeroId foe = change.creature(room, creature).foe;
      update_creature(change, {change.is_playing(foe) ? foe : nearest.front(), room, {}, {}},
                      creature, ticks, unaware);
    }
  }
  fetch_expected(change, near, unaware);
}

void send_creature(Change& change, RoomId from, Creature creature, RoomId to) {
  if (from == to) {
    return;
  }
  const std::vector<Exit>& exits = change.world.room(from).exits;
  if (const auto exit =
          std::find_if(exits.begin(), exits.end(),
                       [&](const Exit& one) { return one.to == to && change.is_visible(one); });
      exit != exits.end()) {
    walk_creature(change, from, creature, *exit, {}, false);
  } else {
    relocate(change, from, creature, to);
    change.tell_room(from, event::Vanished{creature});
    change.tell_room(to, event::CreatureCame{creature, std::nullopt});
  }
  CreatureState& state = change.edit_creature(to, creature);
  state.stays = state.home && change.world.kind(creature).schedule.empty();
  check_aggro(change, change.heroes_in(to));
}

bool run_away(Change& change, RoomId room, Creature creature) {
  const Behaviour& behaviour = change.world.kind(creature).behaviour;
  const std::int64_t most = stats_of(change, room, creature).hp;
  if (behaviour.flees == 0 || change.creature(room, creature).fled ||
      change.health(room, creature) * std::int64_t{100} > most * behaviour.flees) {
    return false;
  }
  const auto route_to = [&](RoomId goal) {
    return Paths(change, {room}, goal ? kFarthestLair : 0, lets_creatures_by, goal).route_to(goal);
  };
  std::deque<const Exit*> route = route_to(behaviour.lair);
  if (route.empty() && room != behaviour.lair) {
    route = route_to(home_of(change, room, creature));
  }
  if (const Paths near(change, {room}, 1, lets_creatures_by);
      route.empty() && room != behaviour.lair && near.rooms().size() > 1) {
    route = near.route_to(near.rooms()[1]);
  }
  if (route.empty()) {
    return false;
  }
  change.edit_creature(room, creature).fled = true;
  for (const Exit* exit : route) {
    walk_creature(change, std::exchange(room, exit->to), creature, *exit, {}, true);
  }
  check_aggro(change, change.heroes_in(room));
  return true;
}

}  // namespace world
