#include "world/play/sequences.h"

#include <algorithm>

#include "world/model/footprint.h"
#include "world/play/creatures.h"
#include "world/play/drafts.h"
#include "world/play/effects.h"
#include "world/play/items.h"
#include "world/play/own_state.h"
#include "world/play/reconcile.h"
#include "world/play/split.h"
#include "world/script/written.h"

namespace world {
namespace {

bool is_defined(const World& world, const Thing& thing) {
  if (const auto* way = std::get_if<ExitRef>(&thing)) {
    return world.rooms.contains(way->room) && world.room(way->room).exit(way->direction) != nullptr;
  }
  return has_defined_kind(world, thing);
}

/// Whether a hero would miss something other than words if the sequence ran without them.
bool concerns_actor(const World& world, const Sequence& sequence) {
  bool found = false;
  each_written_step(world, sequence.rest, [&](const Written<Effects>& step) {
    each_effect(step.value, [&](const Effect& effect, const EffectFootprint& does) {
      found = found || does.call != nullptr || (needs_actor(effect) && does.text == nullptr);
    });
    return !found;
  });
  return found;
}

/// For an item that has been carried out of its sequence's room. Unset if it is out of play.
RoomId search_for(const State& state, Item item) {
  for (const auto& [room, occupants] : state.game.occupants) {
    for (const auto& [arrival, id] : occupants) {
      if (state.carries(id, item)) {
        return room;
      }
    }
  }
  for (const auto& [id, room] : state.game.rooms) {
    if (std::any_of(room.loose.begin(), room.loose.end(),
                    [&](const LooseItem& one) { return one.item == item; })) {
      return id;
    }
  }
  return {};
}

/// Moves the cause to wherever its item is now. False if its item or creature is nowhere.
bool follow_subject(const State& state, Cause& cause) {
  if (const auto* item = std::get_if<Item>(&cause.subject());
      item != nullptr && !find_item(state, cause, *item).room) {
    const RoomId room = search_for(state, *item);
    cause.room = room && is_nothing(cause.aimed) ? room : cause.room;
    return static_cast<bool>(room);
  }
  const auto* creature = std::get_if<Creature>(&cause.subject());
  return creature == nullptr || state.is_in(cause.room, *creature);
}

void resume(Change& change, Sequence sequence) {
  Cause& cause = sequence.cause;
  if (cause.hero && !change.is_playing(cause.hero)) {
    if (change.game.heroes.contains(cause.hero) && concerns_actor(change.world, sequence)) {
      change.own.edit(key_of(cause.hero)).sequences.push_back(std::move(sequence));
      return;
    }
    cause.hero = {};
  }
  if (!bring_up_to_date(change, cause)) {
    cause.aimed = {};
  }
  // Nothing else would delete what is now stored for a thing that has gone.
  if (!follow_subject(change, cause) && !change.game.own.contains(key_of(cause))) {
    change.destroyed.push_back(key_of(cause));
  }
  const int fired = std::exchange(change.triggers_fired, 0);
  // It may have begun in a version of the world that had more to undo than this one.
  change.with_savepoint([&] {
    each_written_step(change.world, sequence.rest, [&](const Written<Effects>& step) {
      if (!step.fault.empty()) {
        change.tell({}, event::ScriptFailed{change.world.room(cause.room).origin,
                                            "a waiting effect was skipped: " + step.fault});
        return true;
      }
      return run_until_wait(change, cause, step.value);
    });
  });
  change.triggers_fired = fired;
}

/// Takes those that `is_due` out of one owner's sequences, and runs them.
void resume_due(Change& change, ThingId key, const std::function<bool(Sequence&)>& is_due) {
  std::vector<Sequence> due;
  std::vector<Sequence>& sequences = change.own.edit(key).sequences;
  for (Sequence& one : std::exchange(sequences, {})) {
    (is_due(one) ? due : sequences).push_back(std::move(one));
  }
  for (Sequence& one : due) {
    resume(change, std::move(one));
  }
}

bool counts_down(const OwnState& own, bool in_seconds) {
  return std::any_of(own.sequences.begin(), own.sequences.end(), [&](const Sequence& one) {
    return one.left > 0 && one.in_seconds == in_seconds;
  });
}

}  // namespace

void put_off(Change& change, const Cause& cause, const effect::Wait& wait) {
  if (wait.rest == "[]") {
    return;
  }
  std::vector<Sequence>& sequences =
      change.own.edit(cause.hero ? key_of(cause.hero) : key_of(cause.room, {})).sequences;
  if (sequences.size() >= kMostSequences) {
    throw Undo([id = cause.hero, room = cause.room](Change& undone) {
      id ? static_cast<void>(undone.refuse(id, Refusal::TooMuchWaiting))
         : undone.tell({}, event::Runaway{room});
    });
  }
  begin_countdown(change, wait.in_seconds ? HeroId() : cause.hero);
  sequences.push_back({cause, wait.rest, wait.length, wait.in_seconds});
  sequences.back().cause.draft = confinement_of(change, cause);
}

std::set<ThingId> waiting_keys(const Change& change) {
  // The index lacks those that this action has begun.
  std::set<ThingId> keys = change.game.waiting;
  for (const auto& [key, before] : change.own.before()) {
    keys.insert(key);
  }
  return keys;
}

bool is_under_way(const State& state, HeroId id, TriggerId trigger, const Thing& owner) {
  const OwnState* own = find_in(state.game.own, key_of(id));
  return own != nullptr &&
         std::any_of(own->sequences.begin(), own->sequences.end(), [&](const Sequence& one) {
           return one.cause.trigger == trigger && one.cause.owner == owner;
         });
}

void advance_sequences(Change& change, int length, bool in_seconds) {
  for (const ThingId key : waiting_keys(change)) {
    if (const OwnState* own = find_in(change.game.own, key);
        own != nullptr && counts_down(*own, in_seconds)) {
      resume_due(change, key, [&](Sequence& one) {
        return one.left > 0 && one.in_seconds == in_seconds &&
               (one.left = std::max(0, one.left - length)) == 0;
      });
    }
  }
}

bool has_pause(const Game& game) {
  return std::any_of(game.waiting.begin(), game.waiting.end(),
                     [&](ThingId key) { return counts_down(game.own.at(key), true); });
}

void resume_held_sequences(Change& change, HeroId id) {
  if (change.game.own.contains(key_of(id))) {
    resume_due(change, key_of(id), [](const Sequence& one) { return one.left == 0; });
  }
}

void hand_sequences_to_world(Change& change, HeroId id) {
  if (!change.game.own.contains(key_of(id))) {
    return;
  }
  for (Sequence& one : std::exchange(change.own.edit(key_of(id)).sequences, {})) {
    one.cause.hero = {};
    one.left = std::max(1, one.left);
    if (std::vector<Sequence>& rooms = change.own.edit(key_of(one.cause.room, {})).sequences;
        rooms.size() < kMostSequences) {
      rooms.push_back(std::move(one));
    }
  }
}

bool bring_up_to_date(Change& change, Cause& cause) {
  for (Thing* thing : {&cause.self, &cause.aimed, &cause.owner}) {
    *thing = is_defined(change.world, *thing) ? *thing : Thing();
  }
  if (!change.world.rooms.contains(cause.room)) {
    cause.room = cause.hero ? change.hero(cause.hero).room : change.world.start;
  }
  // A `delay` has no `self`, and stays in the room where it began.
  const auto* creature = std::get_if<Creature>(&cause.self);
  const auto* item = std::get_if<Item>(&cause.owner);
  if (creature != nullptr || (item != nullptr && is_nothing(cause.aimed))) {
    const RoomId room = creature != nullptr ? find_creature(change, cause.room, *creature)
                                            : find_item(change, cause, *item).room;
    cause.room = room ? room : cause.room;
  }
  const auto* aimed = std::get_if<HeroId>(&cause.aimed);
  return aimed == nullptr || change.is_playing(*aimed);
}

}  // namespace world
