#include "world/play/containers.h"

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/doors.h"
#include "world/play/items.h"
#include "world/play/kits.h"
#include "world/play/rewards.h"
#include "world/play/triggers.h"

namespace world {

namespace {

bool reach_into(Change& change, HeroId id, Item container) {
  if (!change.is_at_hand(id, container)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (!change.world.kind(container).is_container) {
    return change.refuse(id, Refusal::NotContainer, container);
  }
  if (change.open_state(container) == OpenState::Locked) {
    return refuse_as_locked(change, id, container);
  }
  return change.open_state(container) == OpenState::Open ||
         change.refuse(id, Refusal::Closed, container);
}

bool take_one_out(Change& change, HeroId id, Item container, Item item) {
  if (!change.is_at_hand(id, container) || !contains(change.contents(container), item)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (!can_accept(change, id, item) || is_vetoed(change, {id, item, verb::kTake, {}})) {
    return false;
  }
  const Item taken = extract(change, id, container, item);
  change.tell_room(change.hero(id).room, event::Took{id, taken, {}, container});
  hand_over(change, id, taken);
  fire(change, {id, taken, verb::kTake, {}});
  return true;
}

bool put_one_in(Change& change, HeroId id, Item container, Item item) {
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  if (change.world.kind(item).is_container) {
    return change.refuse(id, Refusal::NoNesting, item);
  }
  if (change.contents(container).size() >= kMostContents) {
    return change.refuse(id, Refusal::ContainerFull, container);
  }
  if (!take_off(change, id, item)) {
    return false;
  }
  remove_item(change, id, item);
  edit_container(change, id, container).added.push_back(item);
  change.tell_room(change.hero(id).room, event::Stowed{id, item, container});
  fire(change, {id, container, "put", {}});
  return true;
}

}  // namespace

Container& edit_container(Change& change, HeroId id, Item container) {
  Container& state = change.containers.edit(container.id);
  state.placed =
      id ? contains(change.world.room(change.hero(id).room).items, container) : state.placed;
  state.since = change.progress().seconds;
  return state;
}

void pack(Change& change, Item container) {
  const ItemKind& kind = change.world.kind(container);
  const Container* before = find_in(change.game.containers, container.id);
  if (!kind.is_container || (before != nullptr && before->packed)) {
    return;
  }
  Container& state = change.containers.edit(container.id);
  std::vector<Item> own = kind.contents;
  std::erase_if(own, [&](Item item) { return !state.gone.insert(item.id).second; });
  state.added.insert(state.added.begin(), own.begin(), own.end());
  state.gold = state.gold.value_or(kind.gold);
  state.packed = true;
}

void erase_contents(Change& change, Item container) {
  change.destroyed.push_back(container.id);
  if (const Container* state = find_in(change.game.containers, container.id)) {
    for (const Item& inside : state->added) {
      erase_contents(change, inside);
    }
    change.containers.erase(container.id);
  }
}

Item extract(Change& change, HeroId id, Item container, Item item) {
  Container& state = edit_container(change, id, container);
  if (std::erase(state.added, item) > 0 && !state.gone.contains(item.id)) {
    return item;
  }
  state.gone.insert(item.id);
  return make_item(change, item.kind, container.lender);
}

void spill(Change& change, RoomId room, Item container) {
  if (!change.world.kind(container).is_container) {
    return;
  }
  for (const Item& inside : change.contents(container)) {
    leave_loose(change, room, extract(change, {}, container, inside), false);
  }
  if (const int gold = change.gold_in(container); gold > 0) {
    int& lying = change.rooms.edit(room).gold[{}];
    lying = capped(std::int64_t{lying} + gold);
  }
}

bool take_out(Change& change, HeroId id, Item container, const std::vector<Item>& items) {
  if (!reach_into(change, id, container)) {
    return false;
  }
  if (const HeroId claimant = rival_claimant(change, id, container)) {
    return change.refuse(id, Refusal::Claimed, container, claimant);
  }
  const int gold = change.gold_in(container);
  if (items.empty() && gold == 0) {
    return change.refuse(id, Refusal::Empty, container);
  }
  if (gold > 0) {
    edit_container(change, id, container).gold = 0;
    take_gold(change, id, container, gold);
  }
  const bool took =
      do_each(items, [&](Item item) { return take_one_out(change, id, container, item); });
  if (change.world.kind(container).is_corpse && change.is_at_hand(id, container) &&
      change.contents(container).empty()) {
    destroy_item(change, id, container);
  }
  return took || gold > 0;
}

bool put_in(Change& change, HeroId id, const turn_action::Put& turn_action) {
  return reach_into(change, id, turn_action.container) &&
         do_each(turn_action.items, [&](Item item) {
           return change.is_at_hand(id, turn_action.container) &&
                  put_one_in(change, id, turn_action.container, item);
         });
}

bool loot(Change& change, HeroId id) {
  std::vector<Item> corpses = change.items_in(change.hero(id).room);
  std::erase_if(corpses, [&](Item item) { return !change.world.kind(item).is_corpse; });
  if (corpses.empty()) {
    return change.refuse(id, Refusal::NoCorpse);
  }
  return do_each(
      corpses, [&](Item corpse) { return take_out(change, id, corpse, change.contents(corpse)); });
}

}  // namespace world
