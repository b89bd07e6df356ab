#include "world/play/items.h"

#include <utility>

#include "world/model/contains.h"
#include "world/play/triggers.h"

namespace world {
namespace {

/// What stops the hero from accepting the item, if anything.
std::optional<Item> in_the_way(const State& state, HeroId id, Item item) {
  return state.world.kind(item).carry == Carry::Hand ? state.held_by(id) : std::nullopt;
}

bool can_be_relieved(const State& state, HeroId id) {
  return !state.world.is_shared() &&
         (state.hero(id).presence != Presence::Present || state.is_down(id));
}

bool take_one(Change& change, HeroId id, Item item, HeroId from) {
  const RoomId room = change.hero(id).room;
  if (from ? !change.carries(from, item) : !contains(change.items_in(room), item)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (change.world.kind(item).carry == Carry::Never) {
    return change.refuse(id, Refusal::Fixed, item);
  }
  if (const std::optional<Item> held = in_the_way(change, id, item)) {
    return change.refuse(id, Refusal::HandFull, item, *held);
  }
  remove_item(change, from ? from : id, item);
  // The placed one may be restored while this one is still about.
  if (contains(change.world.room(room).items, item)) {
    item.id = {change.next_serial()};
  }
  change.heroes.edit(id).items.push_back(item);
  change.tell_room(room, event::Took{id, item, from});
  fire(change, {id, item, verb::kTake, {}});
  return true;
}

void put_down(Change& change, HeroId id, Item item) {
  const RoomId room = change.hero(id).room;
  remove_item(change, id, item);
  leave_loose(change, room, item, false);
  change.tell_room(room, event::Dropped{id, item});
}

bool drop_one(Change& change, HeroId id, Item item) {
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  put_down(change, id, item);
  fire(change, {id, item, verb::kDrop, {}});
  return true;
}

bool give_one(Change& change, HeroId id, Item item, const Thing& to) {
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  const Touch touch{id, item, verb::kGive, to};
  const auto* receiver = std::get_if<HeroId>(&to);
  if (receiver != nullptr ? *receiver == id
                          : !std::holds_alternative<Creature>(to) || !would_fire(change, touch)) {
    return change.refuse(id, Refusal::Unwanted, item, to);
  }
  if (receiver != nullptr && in_the_way(change, *receiver, item)) {
    return change.refuse(id, Refusal::TheirHandFull, item, to);
  }
  change.tell_room(change.hero(id).room, event::Gave{id, item, to});
  fire(change, touch);
  // Unless the giving broke it.
  if (change.carries(id, item)) {
    remove_item(change, id, item);
    if (receiver != nullptr) {
      change.heroes.edit(*receiver).items.push_back(item);
    }
  }
  return true;
}

template <class DoOne>
bool do_each(const std::vector<Item>& items, DoOne do_one) {
  bool any = false;
  for (const Item& item : items) {
    any = do_one(item) || any;
  }
  return any;
}

}  // namespace

bool take(Change& change, HeroId id, const deed::Take& deed) {
  if (deed.from && (deed.from == id || !change.is_at_hand(id, deed.from))) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (deed.from && !can_be_relieved(change, deed.from)) {
    return change.refuse(id, Refusal::Guarded, deed.from);
  }
  return do_each(deed.items, [&](Item item) { return take_one(change, id, item, deed.from); });
}

bool drop(Change& change, HeroId id, const deed::Drop& deed) {
  return do_each(deed.items, [&](Item item) { return drop_one(change, id, item); });
}

bool give(Change& change, HeroId id, const deed::Give& deed) {
  if (!change.is_at_hand(id, deed.to)) {
    return change.refuse(id, Refusal::NotHere);
  }
  return do_each(deed.items, [&](Item item) { return give_one(change, id, item, deed.to); });
}

void drop_everything(Change& change, HeroId id) {
  for (const Item& item : std::vector(change.hero(id).items)) {
    put_down(change, id, item);
  }
  drop_dormant(change, id);
}

void drop_dormant(Change& change, HeroId id) {
  Hero& hero = change.heroes.edit(id);
  for (const Item& item : std::exchange(hero.dormant, {})) {
    change.rooms.edit(hero.room).dormant.push_back({item, change.progress().seconds, false});
  }
}

void remove_item(Change& change, HeroId id, Item item) {
  if (change.carries(id, item)) {
    std::erase(change.heroes.edit(id).items, item);
    return;
  }
  RoomState& room = change.rooms.edit(change.hero(id).room);
  if (std::erase_if(room.loose, [&](const LooseItem& loose) { return loose.item == item; }) == 0) {
    room.gone.insert(item.id);
  }
}

void leave_loose(Change& change, RoomId room, Item item, bool hidden) {
  change.rooms.edit(room).loose.push_back({item, change.progress().seconds, hidden});
}

}  // namespace world
