#include "world/play/doors.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/play/conditions.h"
#include "world/play/containers.h"
#include "world/play/handling.h"
#include "world/play/triggers.h"

namespace world {

namespace {

/// The interaction by which one of `key`'s triggers locks or unlocks `way`, if there is one.
std::optional<Interaction> turning(const State& state, HeroId id, Item key, ExitRef way,
                                   bool locking) {
  const DoorId door = state.exit(way.room, way.direction)->door;
  for (const Trigger& trigger : state.world.kind(key).triggers) {
    const std::string_view verb = trigger.pattern.verb;
    const Interaction interaction{id, key, verb, way};
    const bool is_key_verb = verb == verb::kUse || verb == (locking ? verb::kLock : verb::kUnlock);
    const bool turns =
        std::any_of(trigger.effects.begin(), trigger.effects.end(), [&](const Effect& one) {
          const EffectFootprint does = footprint_of(one);
          return locking ? does.lowers(Subject::DoorUnlocked, door.value)
                         : does.raises(Subject::DoorUnlocked, door.value);
        });
    if (is_key_verb && turns && matches(state, trigger.pattern, interaction)) {
      return interaction;
    }
  }
  return std::nullopt;
}

const Exit* exit_of(const State& state, const Thing& what) {
  const auto* way = std::get_if<ExitRef>(&what);
  return way != nullptr ? state.exit(way->room, way->direction) : nullptr;
}

OpenState open_state_of(const State& state, const Thing& what) {
  const Exit* exit = exit_of(state, what);
  return exit != nullptr ? state.open_state(*exit) : state.open_state(std::get<Item>(what));
}

ItemId key_for(const State& state, const Thing& what) {
  const Exit* exit = exit_of(state, what);
  return exit != nullptr ? exit->key : state.world.kind(std::get<Item>(what)).lock_key;
}

bool set_open_state(Change& change, HeroId id, const Thing& what, OpenState open_state,
                    std::string_view verb) {
  if (is_vetoed(change, {id, what, verb, {}})) {
    return false;
  }
  change.tell_room(change.hero(id).room,
                   event::OpenStateChanged{id, what, open_state_of(change, what), open_state});
  if (const Exit* exit = exit_of(change, what)) {
    DoorState& door = edit_door(change, exit->door);
    door.locked = open_state == OpenState::Locked;
    door.closed = open_state != OpenState::Open;
  } else {
    edit_container(change, id, std::get<Item>(what)).open_state = open_state;
  }
  change.capture_scene();
  fire(change, {id, what, verb, {}});
  return true;
}

bool fits(const State& state, HeroId id, Item key, const Thing& what, bool locking) {
  const auto* way = std::get_if<ExitRef>(&what);
  return key.kind == key_for(state, what) ||
         (way != nullptr && turning(state, id, key, *way, locking));
}

bool turn_key(Change& change, HeroId id, Item key, const Thing& what, bool locking) {
  if (change.is_at_hand(id, key) && !is_usable(change, id, key)) {
    return change.refuse(id, Refusal::NotTaken, key);
  }
  if (key.kind != key_for(change, what)) {
    return try_interaction(change, *turning(change, id, key, std::get<ExitRef>(what), locking));
  }
  return set_open_state(change, id, what, locking ? OpenState::Locked : OpenState::Closed,
                        locking ? verb::kLock : verb::kUnlock);
}

bool turn_lock(Change& change, HeroId id, const Thing& what, const Thing& with, bool locking) {
  if ((open_state_of(change, what) == OpenState::Locked) == locking) {
    return change.refuse(id, locking ? Refusal::AlreadyLocked : Refusal::NotLocked, what);
  }
  for (const Item& key : change.items_at_hand(id)) {
    if ((is_nothing(with) || with == Thing(key)) && fits(change, id, key, what, locking)) {
      return turn_key(change, id, key, what, locking);
    }
  }
  // A key inside a carried container works too.
  if (const ItemId kind = key_for(change, what);
      kind && is_nothing(with) && count_carried(change, id, kind, true) > 0) {
    const auto* box = std::get_if<Item>(&what);
    const std::vector<Item> inside = box != nullptr && locking && change.carries(id, *box)
                                         ? change.contents(*box)
                                         : std::vector<Item>();
    if (std::count_if(inside.begin(), inside.end(), [&](Item one) { return one.kind == kind; }) ==
        count_carried(change, id, kind, true)) {
      return change.refuse(id, Refusal::KeyInside, what);
    }
    return turn_key(change, id, {{}, kind}, what, locking);
  }
  if (tell_failure(change, {id, what, locking ? verb::kLock : verb::kUnlock, with})) {
    return false;
  }
  if (!is_nothing(with)) {
    return change.refuse(id, Refusal::WrongKey, what, with);
  }
  for (const HeroId companion : change.companions(id)) {
    for (const Item& key : change.hero(companion).items) {
      if (fits(change, companion, key, what, locking)) {
        return change.refuse(id, Refusal::KeyIsWith, what, companion);
      }
    }
  }
  return change.refuse(id, Refusal::NoKey, what);
}

bool open(Change& change, HeroId id, const Thing& what, const Thing& key) {
  const OpenState before = open_state_of(change, what);
  if (before == OpenState::Open) {
    return change.refuse(id, Refusal::AlreadyOpen, what);
  }
  if (before == OpenState::Locked && !turn_lock(change, id, what, key, false)) {
    return false;
  }
  if (change.is_at_hand(id, what) && open_state_of(change, what) == OpenState::Closed) {
    return set_open_state(change, id, what, OpenState::Open, verb::kOpen) ||
           before == OpenState::Locked;
  }
  return true;
}

}  // namespace

DoorState& edit_door(Change& change, DoorId id) {
  DoorState& door = change.doors.edit(id);
  door.since = change.progress().seconds;
  return door;
}

void set_door(Change& change, const std::vector<RoomId>& seen_from, const effect::SetDoor& effect,
              bool by_clock) {
  std::vector<std::pair<ExitRef, OpenState>> seen;
  for (const RoomId room : seen_from) {
    for (const Exit& exit : change.world.room(room).exits) {
      if (exit.door == effect.door && change.is_visible(exit)) {
        seen.emplace_back(ExitRef{room, exit.direction}, change.open_state(exit));
      }
    }
  }
  DoorState& door = edit_door(change, effect.door);
  door.locked = effect.locked;
  door.closed = effect.closed ? effect.closed : door.closed;
  if (by_clock) {
    // A day at most, in case a reload removes the trigger that would set it back.
    door.by_clock = DoorSetting{door.locked, door.closed, change.now() + change.world.day.points};
  }
  for (const auto& [way, before] : seen) {
    if ((before == OpenState::Locked) != effect.locked) {
      change.tell_room(way.room, event::LockChanged{way, effect.locked});
    } else if (const OpenState after = open_state_of(change, way); after != before) {
      change.tell_room(way.room, event::OpenStateChanged{{}, way, before, after});
    }
  }
}

std::vector<RoomId> sides_of(const World& world, const effect::SetDoor& effect) {
  std::vector<RoomId> sides{effect.side};
  for (const Exit& exit : world.room(effect.side).exits) {
    if (exit.door == effect.door && !contains(sides, exit.to)) {
      sides.push_back(exit.to);
    }
  }
  return sides;
}

std::optional<bool> try_door_verb(Change& change, HeroId id, std::string_view verb,
                                  const Thing& what, const Thing& key) {
  const Exit* exit = exit_of(change, what);
  const auto* item = std::get_if<Item>(&what);
  const bool is_closable = exit != nullptr
                               ? exit->closable
                               : item != nullptr && change.world.kind(*item).is_container &&
                                     !change.world.kind(*item).is_corpse;
  if (exit == nullptr && !is_closable) {
    return std::nullopt;
  }
  if (verb == verb::kLock || verb == verb::kUnlock || (verb == verb::kOpen && !is_closable)) {
    // If it has no key, a trigger for the verb replaces the built-in locking.
    const bool scripted = !key_for(change, what) && try_interaction(change, {id, what, verb, key});
    if (!scripted && verb == verb::kOpen && open_state_of(change, what) != OpenState::Locked) {
      return change.refuse(id, Refusal::AlreadyOpen, what);
    }
    return scripted || turn_lock(change, id, what, key, verb == verb::kLock);
  }
  if (verb == verb::kOpen) {
    return open(change, id, what, key);
  }
  if (verb != verb::kClose || !is_closable) {
    return std::nullopt;
  }
  if (open_state_of(change, what) != OpenState::Open) {
    return change.refuse(id, Refusal::AlreadyClosed, what);
  }
  return set_open_state(change, id, what, OpenState::Closed, verb::kClose);
}

Thing key_carried(const State& state, HeroId id, const Thing& lock) {
  for (const Item& key : state.hero(id).items) {
    if (fits(state, id, key, lock, false)) {
      return key;
    }
  }
  const ItemId kind = key_for(state, lock);
  return kind && count_carried(state, id, kind, true) > 0 ? Item{{}, kind} : Thing();
}

bool refuse_as_locked(Change& change, HeroId id, const Thing& lock) {
  const Thing key = key_carried(change, id, lock);
  return change.refuse(id, is_nothing(key) ? Refusal::Locked : Refusal::HasKey, lock, key);
}

Thing lock_fitted_by(const State& state, HeroId id, Item key) {
  for (const Thing& thing : trigger_owners(state, id)) {
    const bool lockable = exit_of(state, thing) != nullptr || std::holds_alternative<Item>(thing);
    if (lockable && key_for(state, thing) == key.kind &&
        open_state_of(state, thing) == OpenState::Locked) {
      return thing;
    }
  }
  return {};
}

}  // namespace world
