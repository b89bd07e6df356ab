#include "world/play/timers.h"

#include <algorithm>

#include "world/play/clock.h"
#include "world/play/creatures.h"
#include "world/play/items.h"
#include "world/play/own_state.h"
#include "world/play/roaming.h"
#include "world/play/sequences.h"
#include "world/play/triggers.h"
#include "world/script/run_script.h"

namespace world {
namespace {

/// A longer stretch of time is taken in this many steps, in each of which a timer fires once at
/// most.
constexpr std::int64_t kMostClockSteps = 100;
/// Timers can multiply their own owners.
constexpr int kMostTimersAtOnce = 20'000;

/// A trigger that may be due, and whose it is.
struct Candidate {
  const Trigger* trigger = nullptr;
  RoomId room;
  Thing owner;
  HeroId holder;
};

/// The triggers with this verb in the rooms, after the game's own.
std::vector<Candidate> candidates(const State& state, const std::vector<RoomId>& rooms,
                                  std::string_view verb, std::string_view games_verb) {
  const World& world = state.world;
  std::vector<Candidate> found;
  const auto add = [&](const std::vector<Trigger>& triggers, std::string_view wanted,
                       const Candidate& whose) {
    for (const Trigger& trigger : triggers) {
      if (trigger.pattern.verb == wanted) {
        found.emplace_back(whose).trigger = &trigger;
      }
    }
  };
  add(world.triggers, games_verb,
      {.room = world.is_shared() || !state.game.progress.scene ? world.start
                                                               : state.game.progress.scene});
  for (const RoomId room : world.uses.timers() ? std::span(rooms) : std::span<const RoomId>()) {
    add(world.room(room).triggers, verb, {.room = room});
    for (const Creature& creature :
         world.uses.creature_timers ? state.creatures_in(room) : std::vector<Creature>()) {
      add(world.kind(creature).triggers, verb, {nullptr, room, creature});
    }
    if (!world.uses.item_timers) {
      continue;
    }
    for (const Item& item : state.items_lying_in(room)) {
      add(world.kind(item).triggers, verb, {nullptr, room, item});
    }
    for (const HeroId id : state.heroes_in(room)) {
      for (const Item& item : state.hero(id).items) {
        add(world.kind(item).triggers, verb, {nullptr, room, item, id});
      }
    }
  }
  return found;
}

/// Does nothing if an earlier trigger has taken the owner away.
void set_off(Change& change, Candidate one) {
  if (const auto* creature = std::get_if<Creature>(&one.owner)) {
    one.room = find_creature(change, one.room, *creature);
  } else if (const auto* item = std::get_if<Item>(&one.owner)) {
    const bool is_there =
        one.holder ? change.carries(one.holder, *item) : change.lies_in(one.room, *item);
    one.room = !is_there ? RoomId() : one.holder ? change.hero(one.holder).room : one.room;
  }
  if (one.room) {
    fire_in_background(change, {.what = one.owner,
                                .verb = one.trigger->pattern.verb,
                                .room = one.room,
                                .only = one.trigger});
  }
}

bool sleeps(const State& state, const Candidate& timer) {
  const auto* creature = std::get_if<Creature>(&timer.owner);
  return creature != nullptr && state.is_asleep(timer.room, *creature);
}

/// A timer with a fixed interval keeps time with the clock, and so needs no state.
bool is_due(Change& change, const Candidate& timer, std::int64_t from, std::int64_t to) {
  const Roll& every = timer.trigger->pattern.every;
  if (every.least() == every.most()) {
    return to / every.least() != from / every.least();
  }
  const ThingId key = timer.trigger->of_game ? kGameKey : key_of(timer.room, timer.owner);
  const OwnState* own = find_in(change.game.own, key);
  const std::int64_t* kept = own != nullptr ? find_in(own->timers, timer.trigger->id) : nullptr;
  // One that fell due with nobody near starts afresh, as does one that a reload has shortened.
  const bool is_running = kept != nullptr && *kept > from && *kept <= from + every.most();
  if (is_running && *kept > to) {
    return false;
  }
  const std::int64_t due = is_running ? *kept : from + change.roll(every);
  change.own.edit(key).timers[timer.trigger->id] = due > to ? due : to + change.roll(every);
  return due <= to;
}

/// Those near heroes, and those of the things that the files place.
std::vector<RoomId> rooms_for_hour(const State& state, std::vector<RoomId> rooms,
                                   std::size_t hour) {
  std::set<RoomId> known(rooms.begin(), rooms.end());
  const auto add = [&](RoomId room) {
    if (known.insert(room).second) {
      rooms.push_back(room);
    }
  };
  for (const auto& [room, hours] : state.world.hour_rooms) {
    if (hours.test(hour)) {
      add(room);
      for (const auto& [creature, away] : state.room(room).away) {
        add(away);
      }
    }
  }
  return rooms;
}

/// Rings the hours that begin after `from`, up to `to`: the last day's at most, each as if it were
/// now.
void ring_hours(Change& change, const std::vector<RoomId>& near, std::int64_t from,
                std::int64_t to) {
  const Day& day = change.world.day;
  const std::int64_t last = hours_at(day, to);
  const std::int64_t present = hours_at(day, change.now());
  for (std::int64_t hours = std::max(hours_at(day, from), last - kHoursInDay) + 1; hours <= last;
       ++hours) {
    const auto hour = static_cast<std::size_t>(hours % kHoursInDay);
    change.progress().hours_behind = static_cast<int>(present - hours);
    for (const Candidate& one :
         candidates(change, rooms_for_hour(change, near, hour), verb::kHour, verb::kGameHour)) {
      if (one.trigger->pattern.at.test(hour)) {
        set_off(change, one);
      }
    }
  }
  change.progress().hours_behind = static_cast<int>(present - last);
}

}  // namespace

bool has_clockwork(const State& state) {
  const World& world = state.world;
  return world.uses.timers() || world.uses.undo || !world.triggers.empty() ||
         !state.game.waiting.empty();
}

void run_clockwork(Change& change, const std::vector<RoomId>& near, std::int64_t before) {
  const std::int64_t ticks = change.now() - before;
  const std::int64_t steps = std::min(ticks, kMostClockSteps);
  const int hours_behind = change.progress().hours_behind;
  for (std::int64_t step = 0; step < steps; ++step) {
    const std::int64_t from = before + ticks * step / steps;
    const std::int64_t to = before + ticks * (step + 1) / steps;
    advance_sequences(change, static_cast<int>(to - from), false);
    if (change.world.uses.hours) {
      ring_hours(change, near, from, to);
    }
    for (const Candidate& timer : candidates(change, near, verb::kTimer, verb::kGameTimer)) {
      if (change.timers_fired < kMostTimersAtOnce && is_due(change, timer, from, to) &&
          !sleeps(change, timer)) {
        ++change.timers_fired;
        set_off(change, timer);
      }
    }
    if (!change.world.is_shared()) {
      tidy_floors(change);
    }
  }
  change.progress().hours_behind = hours_behind;
}

bool is_overworked(const Change& change) {
  return change.timers_fired > kMostTimersAtOnce / 4 ||
         change.script_fuel_used > kFuelPerAction / 2;
}

void set_date(Change& change, std::int64_t date) {
  const std::int64_t last = std::exchange(change.progress().date, date);
  if (!change.world.is_shared() || last == 0 || date <= last) {
    return;
  }
  const std::int64_t before = change.now();
  change.progress().skipped += date - last;
  if (change.world.uses.hours) {
    ring_hours(change, rooms_near_heroes(change).rooms(), before, change.now());
  }
}

}  // namespace world
