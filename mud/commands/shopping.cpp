#include <algorithm>

#include "mud/commands/goods.h"
#include "mud/commands/noun_list.h"
#include "mud/session/pager.h"
#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/trade.h"

namespace mud {

namespace {

constexpr int kMostBoughtAtOnce = 50;

std::vector<world::Creature> keepers(const Command& command) {
  std::vector<world::Creature> found = command.state().creatures_in(command.hero().room);
  std::erase_if(found, [&](world::Creature one) { return !command.state().world.kind(one).shop; });
  return found;
}

const world::Shop& shop_of(const Command& command, world::Creature keeper) {
  return *command.state().world.kind(keeper).shop;
}

world::Creature best_buyer(const Command& command) {
  const std::vector<world::Creature> here = keepers(command);
  return *std::max_element(here.begin(), here.end(), [&](world::Creature a, world::Creature b) {
    return shop_of(command, a).buys_percent < shop_of(command, b).buys_percent;
  });
}

/// Of those here who sell it, the one who asks least.
world::Creature seller_of(const Command& command, world::ItemId kind) {
  std::vector<world::Creature> sellers = keepers(command);
  std::erase_if(sellers, [&](world::Creature one) {
    return !world::contains(shop_of(command, one).sells, kind);
  });
  return *std::min_element(
      sellers.begin(), sellers.end(), [&](world::Creature a, world::Creature b) {
        return shop_of(command, a).charges_percent < shop_of(command, b).charges_percent;
      });
}

bool lacks_shop(const Command& command) {
  const bool none = keepers(command).empty();
  if (none) {
    command.say("shop.none"_msg);
  }
  return none;
}

}  // namespace

std::vector<world::Item> wares(const Command& command) {
  std::vector<world::Item> items;
  for (const world::Creature& keeper : keepers(command)) {
    for (const world::ItemId kind : shop_of(command, keeper).sells) {
      items.push_back({{}, kind});
    }
  }
  return items;
}

void list_wares(const Command& command) {
  if (lacks_shop(command)) {
    return;
  }
  const Reader reader = command.reader();
  Text text;
  int number = 0;
  for (const world::Creature& keeper : keepers(command)) {
    text.add_line(command.words().say(
        shop_of(command, keeper).sells.empty() ? "shop.sells_nothing"_msg : "shop.sells"_msg,
        {{"keeper", reader.the(keeper)}}));
    for (const world::ItemId id : shop_of(command, keeper).sells) {
      const world::ItemKind& kind = reader.state.world.items.at(id);
      const Text uses = describe_uses(reader, kind);
      text.add_line(command.words().say(uses.empty() ? "shop.ware"_msg : "shop.ware_with_uses"_msg,
                                        {{"number", ++number},
                                         {"item", reader.name(world::Item{{}, id})},
                                         {"gold", price_in(shop_of(command, keeper), kind)},
                                         {"uses", uses}}));
    }
  }
  page(command.session,
       text.add_line(command.words().say("shop.purse"_msg, {{"gold", command.hero().gold}})));
}

void buy(const Command& command) {
  if (lacks_shop(command) || command.lacks(Slot::Wares)) {
    return;
  }
  std::vector<world::order::Buy> orders;
  for (const Term& term :
       read_list(command, command.phrases[Slot::Wares], as_things(wares(command)), true).wanted) {
    const int count = term.count.value_or(1);
    if (count < 1 || count > kMostBoughtAtOnce || term.match.all) {
      command.say("shop.count"_msg, {{"most", kMostBoughtAtOnce}});
      return;
    }
    if (term.match.things.empty()) {
      command.say("refusal.not_for_sale"_msg);
      return;
    }
    const std::optional<world::Thing> ware = narrow(command, term.match.things);
    if (!ware) {
      return;
    }
    command.player.it = *ware;
    const world::ItemId kind = std::get<world::Item>(*ware).kind;
    orders.push_back({seller_of(command, kind), kind, count});
  }
  for (const world::order::Buy& order : orders) {
    command.act(order);
  }
}

bool quote_price(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const Match found = match(reader, phrase, as_things(wares(command)), command.player.it);
  const bool is_named = found.has_whole_words() && !found.all;
  for (const world::Thing& ware : is_named ? found.things : Things()) {
    const world::Item item = std::get<world::Item>(ware);
    const world::Creature keeper = seller_of(command, item.kind);
    command.say("shop.price"_msg,
                {{"keeper", reader.the(keeper)},
                 {"what", reader.the(item)},
                 {"gold", price_in(shop_of(command, keeper), reader.state.world.kind(item))}});
  }
  return is_named;
}

void sell(const Command& command) {
  if (lacks_shop(command) || command.lacks(Slot::Carried)) {
    return;
  }
  const world::Creature keeper = best_buyer(command);
  const auto spare = [&](const world::Thing& thing) {
    const world::Item item = std::get<world::Item>(thing);
    return !world::contains(command.hero().worn, item.id) &&
           offer_for(shop_of(command, keeper), command.state().world.kind(item)) > 0;
  };
  if (Selection chosen = select(command, command.phrases[Slot::Carried],
                                as_things(command.hero().items), spare, "noun.not_carried"_msg);
      !chosen.empty()) {
    command.act(world::order::Sell{keeper, std::move(chosen.items)});
  }
}

void value(const Command& command) {
  if (lacks_shop(command) ||
      (command.phrases[Slot::Wares].empty() && command.lacks(Slot::Carried))) {
    return;
  }
  const Reader reader = command.reader();
  const world::Creature keeper = best_buyer(command);
  const std::string_view phrase =
      command.phrases[command.phrases[Slot::Wares].empty() ? Slot::Carried : Slot::Wares];
  const Things carried = as_things(command.hero().items);
  if (match(reader, phrase, carried, command.player.it).things.empty() &&
      quote_price(command, phrase)) {
    return;
  }
  for (const Group& group :
       grouped(as_things(select(command, phrase, carried, {}, "noun.not_carried"_msg).items))) {
    const int gold = offer_for(shop_of(command, keeper),
                               reader.state.world.kind(std::get<world::Item>(group.first)));
    command.say(gold > 0 ? "shop.offer"_msg : "refusal.not_bought"_msg,
                {{"what", reader.the(group.first)}, {"other", reader.the(keeper)}, {"gold", gold}});
  }
}

}  // namespace mud
