#include "world/play/bank.h"

#include <algorithm>

#include "world/play/advancement.h"
#include "world/play/containers.h"
#include "world/play/drafts.h"
#include "world/play/items.h"
#include "world/play/kits.h"

namespace world {
namespace {

/// `gold` is negative for a withdrawal.
bool move_gold(Change& change, HeroId id, int gold) {
  const Hero& before = change.hero(id);
  if (gold > before.gold || -gold > before.banked) {
    return change.refuse(id, gold > 0 ? Refusal::NoGold : Refusal::NotBanked);
  }
  if (std::int64_t{gold > 0 ? before.banked : before.gold} + std::abs(gold) > kLargestAmount) {
    return change.refuse(id, Refusal::BankFull);
  }
  note_banking(change, id, gold);
  Hero& hero = change.heroes.edit(id);
  hero.gold -= gold;
  hero.banked += gold;
  return true;
}

bool lock_away(Change& change, HeroId id, Item item) {
  const std::vector<Item>& carried = change.hero(id).items;
  const auto own = std::find(carried.begin(), carried.end(), item);
  if (own == carried.end()) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  item = *own;
  if (item.lender && item.lender != id) {
    return change.refuse(id, Refusal::Borrowed, item);
  }
  if (locker_of(change, id).size() >= kMostInLocker) {
    return change.refuse(id, Refusal::LockerFull, item);
  }
  if (!take_off(change, id, item)) {
    return false;
  }
  remove_item(change, id, item);
  change.heroes.edit(id).locker.push_back(item);
  return true;
}

bool fetch_out(Change& change, HeroId id, Item item) {
  const std::vector<Item> locker = locker_of(change, id);
  const auto own = std::find(locker.begin(), locker.end(), item);
  if (own == locker.end()) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (!can_accept(change, id, *own)) {
    return false;
  }
  std::erase(change.heroes.edit(id).locker, item);
  pack(change, *own);
  return hand_over(change, id, *own);
}

}  // namespace

bool is_at_bank(const State& state, HeroId id) {
  const RoomId room = state.hero(id).room;
  if (!state.world.is_shared() || draft_of(state.hero(id))) {
    return false;
  }
  const auto any_bank = [&](const auto& things) {
    return std::any_of(things.begin(), things.end(),
                       [&](const auto& one) { return state.world.kind(one).is_bank; });
  };
  return any_bank(state.creatures_in(room)) || any_bank(state.items_in(room));
}

std::vector<Item> locker_of(const State& state, HeroId id) {
  std::vector<Item> items = state.hero(id).locker;
  std::erase_if(items, [&](Item item) { return !may_exist(state.world, item, {}); });
  return items;
}

void use_bank(Change& change, HeroId id, const order::Bank& order) {
  if (change.fight_of(id) != nullptr || !is_at_bank(change, id)) {
    change.refuse(id, change.fight_of(id) != nullptr ? Refusal::Fighting : Refusal::NoBank);
    return;
  }
  if (order.gold > 0) {
    move_gold(change, id, order.deposits ? order.gold : -order.gold);
  }
  do_each(order.items, [&](Item item) {
    return order.deposits ? lock_away(change, id, item) : fetch_out(change, id, item);
  });
}

}  // namespace world
