#include "world/play/handling.h"

#include <algorithm>

#include "world/play/triggers.h"

namespace world {
namespace {

constexpr std::string_view kRead = "read";
constexpr std::string_view kSearch = "search";

/// What can be carried has to be, before it can be used.
bool is_usable(const State& state, HeroId id, Item item) {
  return state.world.kind(item).carry == Carry::Never || state.carries(id, item);
}

bool try_touch(Change& change, const Touch& touch) {
  if (!would_fire(change, touch)) {
    return false;
  }
  change.tell_room(change.hero(touch.hero).room,
                   event::Handled{touch.hero, std::string(touch.verb), touch.item, touch.with});
  fire(change, touch);
  return true;
}

/// How `key` would turn the lock of `way`, if it can.
std::optional<Touch> turning(const State& state, HeroId id, Item key, Way way, bool locking) {
  const DoorId door = state.exit(way.room, way.direction)->door;
  for (const Trigger& trigger : state.world.kind(key).triggers) {
    const std::string_view verb = trigger.cue.verb;
    const Touch touch{id, key, verb, way};
    const bool is_key_verb = verb == verb::kUse || verb == (locking ? verb::kLock : verb::kUnlock);
    const bool turns = std::any_of(trigger.effects.begin(), trigger.effects.end(), [&](auto& one) {
      const auto* effect = std::get_if<SetLock>(&one);
      return effect != nullptr && effect->door == door && effect->locked == locking;
    });
    if (is_key_verb && turns && matches(state, trigger.cue, touch)) {
      return touch;
    }
  }
  return std::nullopt;
}

bool turn_lock(Change& change, HeroId id, Way way, const Thing& with, bool locking) {
  if (change.is_locked(*change.exit(way.room, way.direction)) == locking) {
    return change.refuse(id, locking ? Refusal::AlreadyLocked : Refusal::NotLocked, way);
  }
  for (const Item& key : change.items_at_hand(id)) {
    if (is_nothing(with) || with == Thing(key)) {
      if (const std::optional<Touch> touch = turning(change, id, key, way, locking)) {
        return is_usable(change, id, key) ? try_touch(change, *touch)
                                          : change.refuse(id, Refusal::NotTaken, key);
      }
    }
  }
  if (!is_nothing(with)) {
    return change.refuse(id, Refusal::WrongKey, way, with);
  }
  for (const HeroId companion : change.companions(id)) {
    for (const Item& key : change.hero(companion).items) {
      if (turning(change, companion, key, way, locking)) {
        return change.refuse(id, Refusal::KeyIsWith, way, companion);
      }
    }
  }
  return change.refuse(id, Refusal::NoKey, way);
}

}  // namespace

bool handle(Change& change, HeroId id, const deed::Handle& deed) {
  if (!change.is_at_hand(id, deed.what) ||
      (!is_nothing(deed.with) && !change.is_at_hand(id, deed.with))) {
    return change.refuse(id, Refusal::NotHere);
  }
  const auto* item = std::get_if<Item>(&deed.what);
  const auto* tool = std::get_if<Item>(&deed.with);
  const bool opening = deed.verb == verb::kOpen || deed.verb == verb::kUnlock;
  const Item* used = opening ? tool : item;
  if (used != nullptr && (opening || deed.verb == verb::kUse) && !is_usable(change, id, *used)) {
    return change.refuse(id, Refusal::NotTaken, *used);
  }
  // The second reads "break the door with the axe" as the axe's trigger.
  if ((item != nullptr && try_touch(change, {id, *item, deed.verb, deed.with})) ||
      (tool != nullptr && deed.verb != verb::kUse &&
       try_touch(change, {id, *tool, deed.verb, deed.what}))) {
    return true;
  }
  const auto* way = std::get_if<Way>(&deed.what);

  if (way != nullptr && (opening || deed.verb == verb::kLock)) {
    return turn_lock(change, id, *way, deed.with, !opening);
  }
  if (opening && tool != nullptr && try_touch(change, {id, *tool, verb::kUse, deed.what})) {
    return true;
  }
  const bool elsewhere =
      item != nullptr && is_nothing(deed.with) && change.world.kind(*item).answers_to(deed.verb);
  if (!elsewhere && deed.verb == kSearch) {
    return change.refuse(id, Refusal::NothingFound);
  }
  return change.refuse(id, elsewhere ? Refusal::WrongPlace : Refusal::NothingHappens, deed.what);
}

bool search(Change& change, HeroId id) {
  bool any = false;
  for (const Item& item : change.items_in(change.hero(id).room)) {
    any = try_touch(change, {id, item, kSearch, {}}) || any;
  }
  return any || change.refuse(id, Refusal::NothingFound);
}

void examine(Change& change, HeroId id, const order::Examine& order) {
  if (!change.is_at_hand(id, order.what)) {
    change.refuse(id, Refusal::NotHere);
    return;
  }
  const auto* item = std::get_if<Item>(&order.what);
  const Noun* noun = change.noun(order.what);
  const std::size_t variant = noun != nullptr ? change.variant(noun->details, id) : 0;
  if (item == nullptr) {
    change.tell({id}, event::Examined{order.what, variant});
    return;
  }
  const bool reads = order.reading && would_fire(change, {id, *item, kRead, {}});
  const Touch touch{id, *item, reads ? kRead : verb::kExamine, {}};
  // "Nothing special" would be untrue of an item whose trigger has the news.
  if (!text_of(change.world.kind(*item).noun.details, variant).empty() || !try_touch(change, touch)) {
    change.tell({id}, event::Examined{order.what, variant});
    fire(change, touch);
  }
}

}  // namespace world
