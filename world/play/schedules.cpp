#include "world/play/schedules.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/clock.h"
#include "world/play/creatures.h"
#include "world/play/roaming.h"

namespace world {
namespace {

constexpr int kTicksToTalk = 12;
constexpr int kLongestWayToPlace = 1000;

/// Null if the creature has no hours.
const Shift* shift_now(const State& state, const Schedule& schedule) {
  const std::vector<Shift>& shifts = schedule.shifts;
  const int hour = shifts.empty() ? 0 : hour_of(state);
  const auto last = std::find_if(shifts.rbegin(), shifts.rend(),
                                 [&](const Shift& one) { return one.hour <= hour; });
  return shifts.empty() ? nullptr : last != shifts.rend() ? &*last : &shifts.back();
}

RoomId place_now(const State& state, const Schedule& schedule) {
  const Shift* shift = shift_now(state, schedule);
  if (shift == nullptr || shift->way.empty()) {
    return schedule
        .circuit[static_cast<std::size_t>(state.now() / schedule.every) % schedule.circuit.size()];
  }
  const Day& day = state.world.day;
  const std::int64_t began =
      hours_at(day, state.now()) - (hour_of(state) - shift->hour + kHoursInDay) % kHoursInDay;
  const auto steps = static_cast<std::size_t>(state.now() - start_of_hour(day, began));
  return shift->way[std::min(steps, shift->way.size() - 1)];
}

/// For a creature that is not being updated, and whose room no hero is in.
void catch_up_unseen(Change& change, RoomId room, Creature creature,
                     const std::vector<HeroId>& unaware) {
  if (room && change.count_heroes_in(room) == 0 && keeps_schedule(change, room, creature)) {
    keep_schedule(change, room, creature, unaware);
  }
}

/// Does that for those that are due in the room, unless they are `near` and so being updated.
void catch_up_expected(Change& change, RoomId room, const Paths* near,
                       const std::vector<HeroId>& unaware) {
  const std::vector<Placement>* expected = find_in(change.world.expected, room);
  if (expected == nullptr) {
    return;
  }
  for (const Placement& placed : *expected) {
    if (place_now(change, change.world.kind(placed.creature).schedule) != room) {
      continue;
    }
    if (const RoomId there = room_of(change, placed); near == nullptr || !near->reaches(there)) {
      catch_up_unseen(change, there, placed.creature, unaware);
    }
  }
}

}  // namespace

const Shift* shift_kept(const State& state, RoomId room, Creature creature) {
  const Shift* shift = shift_now(state, state.world.kind(creature).schedule);
  return shift != nullptr && (shift->way.empty() || shift->way.back() == room) &&
                 is_wild(state, room, creature)
             ? shift
             : nullptr;
}

bool keeps_schedule(const State& state, RoomId room, Creature creature) {
  const CreatureKind& kind = state.world.kind(creature);
  if (kind.schedule.empty()) {
    return false;
  }
  const CreatureState& own = state.creature(room, creature);
  const bool has_quarry = state.count_heroes_in(room) > 0 && is_hostile(state, room, creature);
  const bool sleeps = kind.behaviour.wake_chance >= 0 && !own.awake;
  return !own.master && !own.fled && !own.roused && !has_quarry && !sleeps &&
         !has_affect_with(state, own.combat, &AffectKind::stuns);
}

void keep_schedule(Change& change, RoomId room, Creature creature,
                   const std::vector<HeroId>& unaware) {
  const CreatureKind& kind = change.world.kind(creature);
  if (const Shift* shift = shift_now(change, kind.schedule);
      change.creature(room, creature).awake && shift != nullptr && !shift->asleep &&
      kind.behaviour.wake_chance < 0) {
    change.edit_creature(room, creature).awake = false;  // So that it sleeps again tonight.
  }
  const RoomId place = place_now(change, kind.schedule);
  if (place == room) {
    return;
  }
  const auto is_watched = [&](RoomId one) {
    const std::vector<HeroId> heroes = change.heroes_in(one, unaware.size() + 1);
    return std::any_of(heroes.begin(), heroes.end(),
                       [&](HeroId id) { return !contains(unaware, id); });
  };
  RoomId reached = room;
  const Exit* seen = nullptr;
  const auto lets_by = [](const State& state, const Exit& exit) {
    return lets_heroes_by(state, exit) && !exit.crosses_draft;
  };
  for (const Exit* exit :
       Paths(change, {room}, kLongestWayToPlace, lets_by, place).route_to(place)) {
    if (is_watched(reached) || is_watched(exit->to)) {
      seen = exit;
      break;
    }
    reached = exit->to;
  }
  if (reached != room) {
    relocate(change, room, creature, reached);
  }
  if (seen != nullptr) {
    walk_creature(change, reached, creature, *seen, unaware, false);
  }
}

void fetch_expected(Change& change, const Paths& near, const std::vector<HeroId>& unaware) {
  if (change.world.expected.empty()) {
    return;
  }
  for (const RoomId room : near.rooms()) {
    catch_up_expected(change, room, &near, unaware);
  }
}

void bring_schedules_up_to_date(Change& change, RoomId room) {
  if (change.world.expected.empty() || change.count_heroes_in(room) > 0) {
    return;
  }
  for (const Creature& creature : change.creatures_in(room)) {
    catch_up_unseen(change, room, creature, {});
  }
  catch_up_expected(change, room, nullptr, {});
}

void linger(Change& change, RoomId room, Creature creature) {
  // Once it is due elsewhere, more talk keeps it no longer.
  if (const Schedule& schedule = change.world.kind(creature).schedule;
      !schedule.empty() && change.is_in(room, creature) &&
      (change.creature(room, creature).pause == 0 || place_now(change, schedule) == room)) {
    change.edit_creature(room, creature).pause = kTicksToTalk;
  }
}

}  // namespace world
