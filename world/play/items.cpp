#include "world/play/items.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/containers.h"
#include "world/play/dialogue.h"
#include "world/play/drafts.h"
#include "world/play/kits.h"
#include "world/play/own_state.h"
#include "world/play/quests.h"
#include "world/play/rewards.h"
#include "world/play/split.h"
#include "world/play/trade.h"
#include "world/play/triggers.h"

namespace world {
namespace {

/// The item in the hero's hand, if it stops them from taking this one.
std::optional<Item> in_the_way(const State& state, HeroId id, Item item) {
  return state.world.kind(item).carry == Carry::Hand ? state.held_by(id) : std::nullopt;
}

bool can_be_looted(const State& state, HeroId id) {
  return !state.world.is_shared() && (!is_waited_for(state.hero(id).presence) || state.is_down(id));
}

bool take_one(Change& change, HeroId id, Item item, HeroId from) {
  const RoomId room = change.hero(id).room;
  if (!can_accept(change, id, item)) {
    return false;
  }
  if (from ? !change.carries(from, item) : !change.lies_in(room, item) || !change.is_lit(room)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (is_vetoed(change, {id, item, verb::kTake, {}})) {
    return false;
  }
  remove_item(change, from ? from : id, item);
  // The taken item gets a new id, because the placed one may respawn while it still exists.
  if (contains(change.world.room(room).items, item)) {
    const ThingId placed = std::exchange(item.id, {change.next_serial()});
    if (const Container* inside = find_in(change.game.containers, placed)) {
      (change.containers.edit(item.id) = *inside).placed = false;
      change.containers.erase(placed);
    }
    if (const ItemKind& kind = change.world.kind(item);
        !kind.triggers.empty() || !kind.counters.empty()) {
      pass_own_state(change, placed, item.id);
    }
    pack(change, item);
  }
  change.tell_room(room, event::Took{id, item, from, {}});
  hand_over(change, id, item);
  fire(change, {id, item, verb::kTake, {}});
  return true;
}

bool drop_one(Change& change, HeroId id, Item item) {
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  if (change.room(change.hero(id).room).loose.size() >= kMostLoose) {
    return change.refuse(id, Refusal::NoRoom, item);
  }
  if (is_vetoed(change, {id, item, verb::kDrop, {}}) || !take_off(change, id, item)) {
    return false;
  }
  put_down(change, id, item);
  fire(change, {id, item, verb::kDrop, {}});
  return true;
}

bool junk_one(Change& change, HeroId id, Item item) {
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  if (change.world.kind(item).is_container &&
      (!change.contents(item).empty() || change.gold_in(item) > 0)) {
    return change.refuse(id, Refusal::NotEmpty, item);
  }
  if (is_vetoed(change, {id, item, verb::kDrop, {}}) || !take_off(change, id, item)) {
    return false;
  }
  change.tell_room(change.hero(id).room, event::Junked{id, item});
  destroy_item(change, id, item);
  // As for a lamp that goes out when it leaves the hero.
  fire(change, {id, item, verb::kDrop, {}});
  return true;
}

bool offer(Change& change, HeroId id, Item item, Creature creature) {
  if (delivers(change, id, item.kind, creature.kind)) {
    talk(change, id, creature);
    return true;
  }
  const Interaction by_item{id, item, verb::kGive, creature};
  const Interaction by_creature{id, creature, verb::kGive, item};
  if (!would_fire(change, by_item) && !would_fire(change, by_creature)) {
    return !tell_failure(change, by_item) && !tell_failure(change, by_creature) &&
           change.refuse(id, Refusal::Unwanted, item, creature);
  }
  change.tell_room(change.hero(id).room, event::Gave{id, item, creature});
  fire(change, by_item);
  fire(change, by_creature);
  // A trigger may have destroyed it already.
  if (change.carries(id, item)) {
    destroy_item(change, id, item);
  }
  return true;
}

bool give_one(Change& change, HeroId id, Item item, const Thing& to) {
  if (!change.carries(id, item) || !change.is_at_hand(id, to)) {
    return change.refuse(id, change.carries(id, item) ? Refusal::NotHere : Refusal::NotCarried,
                         item);
  }
  if (const auto* creature = std::get_if<Creature>(&to)) {
    return offer(change, id, item, *creature);
  }
  const auto* receiver = std::get_if<HeroId>(&to);
  if (receiver == nullptr || *receiver == id) {
    return change.refuse(id, Refusal::Unwanted, item, to);
  }
  if (in_the_way(change, *receiver, item)) {
    return change.refuse(id, Refusal::TheirHandFull, item, to);
  }
  if (change.hero(*receiver).items.size() >= kMostCarried) {
    return change.refuse(id, Refusal::TheyAreFull, item, to);
  }
  if (!take_off(change, id, item)) {
    return false;
  }
  change.tell_room(change.hero(id).room, event::Gave{id, item, to});
  fire(change, {id, item, verb::kGive, to});
  if (change.carries(id, item)) {
    remove_item(change, id, item);
    hand_over(change, *receiver, item);
  }
  return true;
}

/// Destroys one of this kind among `items`, or inside one of them. False if there is none.
bool take_from_among(Change& change, HeroId id, const std::vector<Item>& items, ItemId kind) {
  const auto is_one = [&](Item item) { return item.kind == kind; };
  if (const auto found = std::find_if(items.begin(), items.end(), is_one); found != items.end()) {
    change.tell_room(change.hero(id).room,
                     event::Lost{change.carries(id, *found) ? id : HeroId(), *found, false});
    destroy_item(change, id, *found);
    return true;
  }
  for (const Item& container : items) {
    const std::vector<Item> inside = change.open_state(container) == OpenState::Locked
                                         ? std::vector<Item>()
                                         : change.contents(container);
    if (const auto found = std::find_if(inside.begin(), inside.end(), is_one);
        found != inside.end()) {
      change.tell_room(change.hero(id).room,
                       event::Lost{change.carries(id, container) ? id : HeroId(), *found, false});
      erase_contents(change, extract(change, id, container, *found));
      return true;
    }
  }
  return false;
}

/// Saves what a reload has hidden inside a container that is being destroyed: items that are no
/// longer defined, and all the contents if it is no longer defined as a container.
void rescue_contents(Change& change, HeroId id, Item container) {
  const bool carried = change.carries(id, container);
  const RoomId room = change.hero(id).room;
  for (const Item& item : std::vector(change.game.containers.at(container.id).added)) {
    const bool is_own = change.game.containers.at(container.id).gone.contains(item.id);
    if (!change.world.items.contains(item.kind)) {
      const Item kept{is_own ? ThingId{change.next_serial()} : item.id, item.kind, item.lender};
      carried ? change.heroes.edit(id).dormant.push_back(kept)
              : leave_loose(change, room, kept, false);
    } else if (!change.world.kind(container).is_container) {
      const Item found = extract(change, id, container, item);
      change.tell_room(room, event::Received{id, found});
      hand_over(change, id, found);
    }
  }
  if (!change.world.kind(container).is_container) {
    take_gold(change, id, container, change.game.containers.at(container.id).gold.value_or(0));
  }
}

void tidy_floor(Change& change, RoomId room) {
  std::vector<LooseItem>& loose = change.rooms.edit(room).loose;
  std::map<ItemId, std::size_t> staying;
  for (const LooseItem& one : loose) {
    ++staying[one.item.kind];
  }
  std::priority_queue<std::pair<std::size_t, ItemId>> commonest;
  for (const auto& [kind, count] : staying) {
    commonest.emplace(count, kind);
  }
  std::map<ItemId, std::size_t> going;
  for (std::size_t left = loose.size(); left > kMostLoose && commonest.top().first > 1; --left) {
    const auto [count, kind] = commonest.top();
    commonest.pop();
    commonest.emplace(count - 1, kind);
    ++going[kind];
  }
  event::Decayed decayed;
  // A bag that someone has filled goes only when the empty ones are not enough.
  for (const bool filled_too : {false, true}) {
    std::erase_if(loose, [&](const LooseItem& one) {
      const Container* inside = find_in(change.game.containers, one.item.id);
      if (going[one.item.kind] == 0 ||
          (!filled_too && inside != nullptr && inside->added.size() > inside->gone.size())) {
        return false;
      }
      --going[one.item.kind];
      erase_contents(change, one.item);
      decayed.items.push_back(one.item);
      return true;
    });
  }
  if (!decayed.items.empty()) {
    change.tell_room(room, std::move(decayed));
  }
}

}  // namespace

Item make_item(Change& change, ItemId kind, HeroId lender) {
  const Item item{{change.next_serial()}, kind, lender};
  pack(change, item);
  return item;
}

bool can_accept(Change& change, HeroId id, Item item) {
  if (change.world.kind(item).carry == Carry::Never) {
    return change.refuse(id, Refusal::Fixed, item);
  }
  if (const std::optional<Item> held = in_the_way(change, id, item)) {
    return change.refuse(id, Refusal::HandFull, item, *held);
  }
  return change.hero(id).items.size() < kMostCarried || change.refuse(id, Refusal::Burdened, item);
}

bool hand_over(Change& change, HeroId id, Item item) {
  const ItemKind& kind = change.world.kind(item);
  if (!may_exist(change.world, item, draft_of(change.hero(id)))) {
    change.heroes.edit(id).dormant.push_back(item);
    return false;
  }
  if (kind.gold > 0 && !kind.is_container) {
    take_gold(change, id, item, kind.gold);
    return false;
  }
  if (kind.carry == Carry::Never || in_the_way(change, id, item) ||
      change.hero(id).items.size() >= kMostCarried) {
    leave_loose(change, change.hero(id).room, item, false);
    change.tell_room(change.hero(id).room, event::Dropped{id, item});
    return false;
  }
  change.heroes.edit(id).items.push_back(item);
  // Or else a relay could carry a thing any distance in no time.
  forfeit_spare_ticks(change, {id});
  return true;
}

void destroy_item(Change& change, HeroId id, Item item) {
  const RoomId room = change.hero(id).room;
  if (change.world.kind(item).is_container) {
    const bool spills =
        change.open_state(item) != OpenState::Locked || !change.world.kind(item).parts.empty();
    for (const Item& inside : spills ? change.contents(item) : std::vector<Item>()) {
      leave_loose(change, room, extract(change, id, item, inside), false);
    }
    take_gold(change, id, item, spills ? change.gold_in(item) : 0);
  }
  if (change.game.containers.contains(item.id)) {
    rescue_contents(change, id, item);
    change.containers.erase(item.id);
  }
  change.destroyed.push_back(item.id);
  remove_item(change, id, item);
}

void take_away(Change& change, HeroId id, ItemId kind) {
  std::vector<HeroId> party = change.companions(id);
  std::stable_partition(party.begin(), party.end(), [&](HeroId one) { return one == id; });
  for (const HeroId one : party) {
    if (take_from_among(change, one, std::vector(change.hero(one).items), kind)) {
      return;
    }
  }
  take_from_among(change, id, change.items_lying_in(change.hero(id).room), kind);
}

bool take(Change& change, HeroId id, const turn_action::Take& turn_action) {
  if (turn_action.container) {
    return take_out(change, id, *turn_action.container, turn_action.items);
  }
  if (turn_action.from && (turn_action.from == id || !change.is_at_hand(id, turn_action.from))) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (turn_action.from && !can_be_looted(change, turn_action.from)) {
    return change.refuse(id, Refusal::Guarded, turn_action.from);
  }
  const bool took = do_each(
      turn_action.items, [&](Item item) { return take_one(change, id, item, turn_action.from); });
  return (turn_action.gold > 0 && pick_up_gold(change, id, turn_action.gold)) || took;
}

bool drop(Change& change, HeroId id, const turn_action::Drop& turn_action) {
  const bool dropped =
      do_each(turn_action.items, [&](Item item) { return drop_one(change, id, item); });
  return (turn_action.gold > 0 && drop_gold(change, id, turn_action.gold)) || dropped;
}

bool junk(Change& change, HeroId id, const turn_action::Junk& turn_action) {
  return do_each(turn_action.items, [&](Item item) { return junk_one(change, id, item); });
}

bool give(Change& change, HeroId id, const turn_action::Give& turn_action) {
  if (!change.is_at_hand(id, turn_action.to)) {
    return change.refuse(id, Refusal::NotHere);
  }
  // Giving the first may complete a quest step that takes the others too.
  return do_each(turn_action.items, [&](Item item) {
    return (item == turn_action.items.front() || change.carries(id, item)) &&
           give_one(change, id, item, turn_action.to);
  });
}

void drop_everything(Change& change, HeroId id) {
  for (const Item& item : std::vector(change.hero(id).items)) {
    put_down(change, id, item);
  }
  drop_dormant(change, id);
}

void drop_dormant(Change& change, HeroId id) {
  Hero& hero = change.heroes.edit(id);
  hero.worn.clear();
  hero.things_missed = 0;
  for (const Item& item : std::exchange(hero.dormant, {})) {
    leave_loose(change, hero.room, item, false);
  }
}

void remove_item(Change& change, HeroId id, Item item) {
  if (change.carries(id, item)) {
    note_parting(change, item);
    std::erase(change.heroes.edit(id).items, item);
    std::erase(change.heroes.edit(id).worn, item.id);
    return;
  }
  remove_lying(change, change.hero(id).room, item);
}

void put_down(Change& change, HeroId id, Item item) {
  const RoomId room = change.hero(id).room;
  remove_item(change, id, item);
  leave_loose(change, room, item, false);
  change.tell_room(room, event::Dropped{id, item});
}

void remove_lying(Change& change, RoomId id, Item item) {
  RoomState& room = change.rooms.edit(id);
  if (std::erase_if(room.loose, [&](const LooseItem& loose) { return loose.item == item; }) == 0) {
    room.gone.insert(item.id);
  }
}

void leave_loose(Change& change, RoomId room, Item item, bool hidden) {
  note_parting(change, item);
  RoomState& state = change.rooms.edit(room);
  (may_exist(change.world, item, change.world.draft_at(room)) ? state.loose : state.dormant)
      .push_back({item, change.progress().seconds, hidden});
}

ItemPlace find_item(const State& state, const Cause& cause, Item item) {
  if (cause.hero && state.carries(cause.hero, item)) {
    return {state.hero(cause.hero).room, cause.hero};
  }
  if (state.lies_in(cause.room, item)) {
    return {cause.room, {}};
  }
  for (const HeroId id : state.heroes_in(cause.room)) {
    if (state.carries(id, item)) {
      return {cause.room, id};
    }
  }
  return {};
}

void tidy_floors(Change& change) {
  for (const auto& [id, before] : change.rooms.before()) {
    const std::size_t count = change.room(id).loose.size();
    if (count > kMostLoose && !change.reconciling && (!before || count > before->loose.size())) {
      tidy_floor(change, id);
    }
  }
}

}  // namespace world
