#include <algorithm>

#include "mud/commands/goods.h"
#include "mud/session/pager.h"
#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/trade.h"
#include "world/text/unicode.h"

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
  for (const world::Creature& keeper : keepers(command)) {
    text.add_line(command.words().say(
        shop_of(command, keeper).sells.empty() ? "shop.sells_nothing"_msg : "shop.sells"_msg,
        {{"keeper", reader.the(keeper)}}));
    for (const world::ItemId id : shop_of(command, keeper).sells) {
      const world::ItemKind& kind = reader.state.world.items.at(id);
      const Text uses = describe_uses(reader, kind);
      text.add_line(command.words().say(uses.empty() ? "shop.ware"_msg : "shop.ware_with_uses"_msg,
                                        {{"item", reader.name(world::Item{{}, id})},
                                         {"gold", price_in(shop_of(command, keeper), kind)},
                                         {"uses", uses}}));
    }
  }
  page(command.session,
       text.add_line(command.words().say("shop.purse"_msg, {{"gold", command.hero().gold}})));
}

void buy(const Command& command) {
  if (lacks_shop(command) || command.lacks_argument()) {
    return;
  }
  std::string_view phrase = split(command, "grammar.from"_msg, as_things(wares(command))).first;
  std::string_view after = phrase;
  const std::optional<int> count = whole_number(world::take_word(after));
  if (count && (*count < 1 || *count > kMostBoughtAtOnce || after.empty())) {
    command.say("shop.count"_msg, {{"most", kMostBoughtAtOnce}});
    return;
  }
  phrase = count ? after : phrase;
  // "buy 2 salves".
  if (count && phrase.ends_with('s') &&
      match(command.reader(), phrase, as_things(wares(command))).things.empty()) {
    phrase.remove_suffix(phrase.ends_with("es") ? 2 : 1);
  }
  const std::optional<world::Thing> ware =
      pick(command, phrase, as_things(wares(command)), {}, "refusal.not_for_sale"_msg);
  for (const world::Creature& keeper : ware ? keepers(command) : std::vector<world::Creature>()) {
    if (const world::ItemId kind = std::get<world::Item>(*ware).kind;
        world::contains(shop_of(command, keeper).sells, kind)) {
      command.act(world::order::Buy{keeper, kind, count.value_or(1)});
      return;
    }
  }
}

void sell(const Command& command) {
  if (lacks_shop(command) || command.lacks_argument()) {
    return;
  }
  const world::Creature keeper = best_buyer(command);
  const auto spare = [&](const world::Thing& thing) {
    const world::Item item = std::get<world::Item>(thing);
    return !world::contains(command.hero().worn, item.id) &&
           offer_for(shop_of(command, keeper), command.state().world.kind(item)) > 0;
  };
  const std::string_view phrase =
      split(command, "grammar.to"_msg, as_things(command.hero().items)).first;
  if (std::vector<world::Item> items =
          pick_items(command, phrase, command.hero().items, spare, "noun.not_carried"_msg);
      !items.empty()) {
    command.act(world::order::Sell{keeper, std::move(items)});
  }
}

void value(const Command& command) {
  if (lacks_shop(command) || command.lacks_argument()) {
    return;
  }
  const Reader reader = command.reader();
  const world::Creature keeper = best_buyer(command);
  for (const Group& group : grouped(as_things(
           pick_items(command, command.rest, command.hero().items, {}, "noun.not_carried"_msg)))) {
    const int gold = offer_for(shop_of(command, keeper),
                               reader.state.world.kind(std::get<world::Item>(group.first)));
    command.say(gold > 0 ? "shop.offer"_msg : "refusal.not_bought"_msg,
                {{"what", reader.the(group.first)}, {"other", reader.the(keeper)}, {"gold", gold}});
  }
}

bool give_gold(const Command& command) {
  Command paying = command;
  const std::optional<int> gold = whole_number(world::take_word(paying.rest));
  if (!gold ||
      !command.words().lists("grammar.gold"_msg, world::fold(world::take_word(paying.rest)))) {
    return false;
  }
  const Phrases phrases = split(paying, "grammar.to"_msg, {});
  const std::string_view name = phrases.first.empty() ? phrases.second : paying.rest;
  if (name.empty()) {
    command.usage();
  } else if (const std::optional<world::Thing> to = pick(command, name, is<world::HeroId>)) {
    is<world::HeroId>(*to) && *to != world::Thing(command.player.id)
        ? command.act(world::turn_action::Pay{*gold, std::get<world::HeroId>(*to)})
        : command.say("gold.unwanted"_msg, {{"what", command.reader().the(*to)}});
  }
  return true;
}

}  // namespace mud
