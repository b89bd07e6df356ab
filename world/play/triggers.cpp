#include "world/play/triggers.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/items.h"

namespace world {
namespace {

/// Whether a cue's target is at hand and, if the player named something, is that.
struct FindTarget {
  const State& state;
  const Touch& touch;
  RoomId room;

  template <class Things, class Kind>
  [[nodiscard]] bool among(const Things& things, Kind kind) const {
    return std::any_of(things.begin(), things.end(), [&](const auto& thing) {
      return thing.kind == kind && (is_nothing(touch.with) || touch.with == Thing(thing));
    });
  }

  bool operator()(std::monostate /*anything*/) const { return true; }
  bool operator()(ItemId kind) const { return among(state.items_at_hand(touch.hero), kind); }
  bool operator()(CreatureId kind) const { return among(state.creatures_in(room), kind); }
  bool operator()(DoorId door) const {
    const std::vector<Exit>& exits = state.world.room(room).exits;
    return std::any_of(exits.begin(), exits.end(), [&](const Exit& exit) {
      return exit.door == door &&
             (is_nothing(touch.with) || touch.with == Thing(Way{room, exit.direction}));
    });
  }
};

struct RunEffect {
  Change& change;
  HeroId hero;
  RoomId room;

  [[nodiscard]] DoorState& change_door(DoorId id) const {
    DoorState& door = change.doors.edit(id);
    door.since = change.progress().seconds;
    return door;
  }

  void operator()(const AddStatus& effect) const {
    (effect.on_hero ? change.heroes.edit(hero).statuses[effect.status]
                    : change.statuses.edit(effect.status)) = effect.duration;
  }

  void operator()(const RemoveStatus& effect) const {
    if (effect.on_hero) {
      change.heroes.edit(hero).statuses.erase(effect.status);
    } else {
      change.statuses.erase(effect.status);
    }
  }

  void operator()(const SetLock& effect) const {
    for (const Exit& exit : change.world.room(room).exits) {
      if (exit.door == effect.door && change.is_visible(exit) &&
          change.is_locked(exit) != effect.locked) {
        change.tell_room(room, event::LockChanged{{room, exit.direction}, effect.locked});
      }
    }
    change_door(effect.door).locked = effect.locked;
  }

  void operator()(const RevealDoor& effect) const {
    for (const Exit& exit : change.world.room(room).exits) {
      if (exit.door == effect.door && !change.is_visible(exit)) {
        change.tell_room(room, event::Revealed{Way{room, exit.direction}});
      }
    }
    change_door(effect.door).revealed = true;
  }

  void operator()(const RevealItem& effect) const {
    const std::vector<Item> before = change.items_in(room);
    change.items.edit(effect.item).since = change.progress().seconds;
    for (const Item& item : change.items_in(room)) {
      if (!contains(before, item)) {
        change.tell_room(room, event::Revealed{item});
      }
    }
  }

  void operator()(const Tell& effect) const {
    change.tell(effect.hero_only ? std::vector{hero} : change.heroes_in(room),
                event::Told{effect.text});
  }
};

std::vector<ItemId> parts_yielded(const State& state, const Touch& touch) {
  std::vector<ItemId> parts;
  for (const Part& part : state.world.kind(touch.item).parts) {
    if (std::any_of(part.cues.begin(), part.cues.end(),
                    [&](const Cue& cue) { return matches(state, cue, touch); })) {
      parts.push_back(part.item);
    }
  }
  return parts;
}

std::vector<const Trigger*> triggers_fired(const State& state, const Touch& touch) {
  std::vector<const Trigger*> triggers;
  for (const Trigger& trigger : state.world.kind(touch.item).triggers) {
    if (matches(state, trigger.cue, touch)) {
      triggers.push_back(&trigger);
    }
  }
  return triggers;
}

}  // namespace

bool matches(const State& state, const Cue& cue, const Touch& touch) {
  const RoomId room = state.hero(touch.hero).room;
  return cue.verb == touch.verb && (!cue.room || cue.room == room) &&
         std::visit(FindTarget{state, touch, room}, cue.target);
}

bool would_fire(const State& state, const Touch& touch) {
  return !triggers_fired(state, touch).empty() || !parts_yielded(state, touch).empty();
}

void fire(Change& change, const Touch& touch) {
  const RoomId room = change.hero(touch.hero).room;
  const std::vector<ItemId> parts = parts_yielded(change, touch);
  for (const Trigger* trigger : triggers_fired(change, touch)) {
    for (const Effect& effect : trigger->effects) {
      std::visit(RunEffect{change, touch.hero, room}, effect);
    }
  }
  if (parts.empty()) {
    return;
  }
  remove_item(change, touch.hero, touch.item);
  event::CameApart came_apart{touch.item, {}};
  for (const ItemId kind : parts) {
    const Item part{{change.next_serial()}, kind};
    const bool hidden = change.world.kind(part).hidden;
    leave_loose(change, room, part, hidden);
    if (!hidden || change.game.items.contains(kind)) {
      came_apart.parts.push_back(part);
    }
  }
  change.tell_room(room, std::move(came_apart));
}

}  // namespace world
