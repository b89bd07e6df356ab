#include "world/play/trade.h"

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/items.h"
#include "world/play/kits.h"
#include "world/play/triggers.h"

namespace world {

namespace {

const Shop* open_shop(Change& change, HeroId id, Creature keeper) {
  const std::optional<Shop>& shop = change.world.kind(keeper).shop;
  const RoomId room = change.hero(id).room;
  if (!shop || !change.is_in(room, keeper)) {
    change.refuse(id, Refusal::NotHere);
  } else if (change.fight_of(id) != nullptr) {
    change.refuse(id, Refusal::Fighting);
  } else if (change.is_asleep(room, keeper)) {
    change.refuse(id, Refusal::Asleep, keeper);
  } else {
    return &*shop;
  }
  return nullptr;
}

}  // namespace

int offer_for(const Shop& shop, const ItemKind& kind) {
  return !shop.trades || contains(*shop.trades, kind.sort) ? kind.value * shop.buys_percent / 100
                                                           : 0;
}

int price_in(const Shop& shop, const ItemKind& kind) {
  return std::max(kind.value * shop.charges_percent / 100, kind.yield);
}

void buy(Change& change, HeroId id, const order::Buy& order) {
  const Shop* shop = open_shop(change, id, order.from);
  if (shop == nullptr) {
    return;
  }
  if (!contains(shop->sells, order.kind)) {
    change.refuse(id, Refusal::NotForSale);
    return;
  }
  for (int bought = 0; bought < order.count; ++bought) {
    const int price = price_in(*shop, change.world.items.at(order.kind));
    if (change.hero(id).gold < price) {
      change.refuse(id, Refusal::NoGold);
      return;
    }
    if (!can_accept(change, id, {{}, order.kind})) {
      return;
    }
    const Item item = make_item(change, order.kind, note_purchase(change, id, price));
    change.heroes.edit(id).gold -= price;
    change.tell_room(change.hero(id).room, event::Traded{id, item, price, true});
    hand_over(change, id, item);
    fire(change, {id, item, verb::kTake, {}});
  }
}

void sell(Change& change, HeroId id, const order::Sell& order) {
  const Shop* shop = open_shop(change, id, order.to);
  if (shop == nullptr) {
    return;
  }
  for (const Item& item : order.items) {
    const int price = offer_for(*shop, change.world.kind(item));
    if (!change.carries(id, item)) {
      change.refuse(id, Refusal::NotCarried, item);
    } else if (price == 0) {
      change.refuse(id, Refusal::NotBought, item, order.to);
    } else if (change.world.kind(item).is_container &&
               (!change.contents(item).empty() || change.gold_in(item) > 0)) {
      change.refuse(id, Refusal::NotEmpty, item);
    } else if (take_off(change, id, item)) {
      destroy_item(change, id, item);
      change.heroes.edit(id).gold = capped(std::int64_t{change.hero(id).gold} + price);
      note_proceeds(change, id, item, price);
      change.tell_room(change.hero(id).room, event::Traded{id, item, price, false});
    }
  }
}

bool pay(Change& change, HeroId id, const turn_action::Pay& turn_action) {
  if (turn_action.to == id || !change.is_at_hand(id, turn_action.to)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (turn_action.gold <= 0 || turn_action.gold > change.hero(id).gold) {
    return change.refuse(id, Refusal::NoGold);
  }
  note_payment(change, id, turn_action.to, turn_action.gold);
  change.heroes.edit(id).gold -= turn_action.gold;
  change.heroes.edit(turn_action.to).gold =
      capped(std::int64_t{change.hero(turn_action.to).gold} + turn_action.gold);
  change.tell_room(change.hero(id).room, event::Paid{id, turn_action.to, turn_action.gold});
  return true;
}

bool tip(Change& change, HeroId id, const turn_action::Tip& turn_action) {
  const auto [gold, to] = turn_action;
  const RoomId room = change.hero(id).room;
  if (!change.is_in(room, to)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (change.is_asleep(room, to)) {
    return change.refuse(id, Refusal::Asleep, to);
  }
  if (gold <= 0 || gold > change.hero(id).gold) {
    return change.refuse(id, Refusal::NoGold);
  }
  const Interaction payment{.hero = id, .what = to, .verb = verb::kPay, .number = gold};
  if (!would_fire(change, payment)) {
    return !tell_cooldown(change, payment) && !tell_failure(change, payment) &&
           change.refuse(id, Refusal::GoldUnwanted, to);
  }
  const bool is_kit_gold = static_cast<bool>(note_purchase(change, id, gold));
  // The trigger's condition is about the purse as it was.
  const auto hand_over_gold = [&] {
    change.heroes.edit(id).gold -= gold;
    change.tell_room(room, event::Paid{id, to, gold});
  };
  const auto pay_up = [&] { fire(change, payment, hand_over_gold); };
  is_kit_gold ? give_as_kit(change, id, pay_up, gold) : pay_up();
  return true;
}

bool drop_gold(Change& change, HeroId id, int gold) {
  if (gold > change.hero(id).gold) {
    return change.refuse(id, Refusal::NoGold);
  }
  const RoomId room = change.hero(id).room;
  const int lent = note_dropping(change, id, gold);
  for (const auto& [lender, part] : {std::pair(id, lent), {HeroId(), gold - lent}}) {
    if (part > 0) {
      int& pile = change.rooms.edit(room).gold[lender];
      pile = capped(std::int64_t{pile} + part);
    }
  }
  change.heroes.edit(id).gold -= gold;
  change.tell_room(room, event::GoldDropped{id, gold});
  return true;
}

bool pick_up_gold(Change& change, HeroId id, int most) {
  const RoomId room = change.hero(id).room;
  const int gold = std::min(most, change.gold_in(room));
  if (gold <= 0) {
    return change.refuse(id, Refusal::NotHere);
  }
  std::map<HeroId, int>& piles = change.rooms.edit(room).gold;
  for (int left = gold; left > 0;) {
    auto& [lender, pile] = *piles.begin();
    const int part = std::min(left, pile);
    note_proceeds(change, id, {.lender = lender}, part);
    left -= part;
    if ((pile -= part) == 0) {
      piles.erase(piles.begin());
    }
  }
  change.heroes.edit(id).gold = capped(std::int64_t{change.hero(id).gold} + gold);
  change.tell_room(room, event::GoldDropped{id, -gold});
  return true;
}

}  // namespace world
