#include <algorithm>

#include "mud/commands/core_verbs.h"
#include "mud/commands/goods.h"
#include "mud/commands/picking.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Item;
using world::Thing;

/// "pick up X" and "pick X up" are "take X".
std::string_view without_particle(const Command& command) {
  std::string_view after = command.rest;
  if (command.words().lists("grammar.up"_msg, world::fold(world::take_word(after)))) {
    return after;
  }
  const std::size_t space = command.rest.rfind(' ');
  const bool trails =
      space != std::string_view::npos &&
      command.words().lists("grammar.up"_msg, world::fold(command.rest.substr(space + 1)));
  return trails ? world::trimmed(command.rest.substr(0, space)) : command.rest;
}

/// Says what is wrong with taking something that is within reach, but is no item lying here.
bool refuse_to_take(const Command& command, std::string_view phrase, const Things& lying) {
  const Reader reader = command.reader();
  const Match here = match(reader, phrase, lying, command.player.it);
  const Match anywhere = match(reader, phrase, within_reach(command), command.player.it);
  if (here.all || !here.things.empty() || anywhere.things.empty()) {
    return false;
  }
  const Thing& thing = anywhere.things.front();
  command.say(is<Item>(thing) ? "item.have_it"_msg : "refusal.fixed"_msg,
              {{"what", reader.the(thing)}});
  return true;
}

/// "take the ring", when it is in an open chest here and nowhere else.
bool take_stowed(const Command& command, std::string_view phrase, const Things& lying) {
  const Reader reader = command.reader();
  const Match here = match(reader, phrase, lying, command.player.it);
  const bool gold = command.words().lists("grammar.gold"_msg, world::fold(phrase));
  for (const Item& container :
       here.all || !here.things.empty() ? std::vector<Item>() : open_containers(command)) {
    if ((gold && command.state().gold_in(container) > 0) ||
        !match(reader, phrase, as_things(command.state().contents(container))).things.empty()) {
      take_from_container(command, phrase, container);
      return true;
    }
  }
  return false;
}

void take(const Command& whole) {
  Command command = whole;
  command.rest = without_particle(whole);
  const world::State state = command.state();
  std::vector<Item> offered = state.items_in(command.hero().room);
  const auto [phrase, source] =
      split_off_container(command, "grammar.from"_msg, as_things(offered));
  if (phrase.empty()) {
    command.usage();
    return;
  }
  world::HeroId from;
  if (!source.empty()) {
    const Thing it = command.player.it;
    const std::optional<Thing> holder = pick(command, source, [&](const Thing& one) {
      return is<world::HeroId>(one) ||
             (is<Item>(one) && state.world.kind(std::get<Item>(one)).is_container);
    });
    command.player.it = it;
    if (!holder) {
      return;
    }
    if (const auto* container = std::get_if<Item>(&*holder);
        container != nullptr && state.world.kind(*container).is_container) {
      take_from_container(command, phrase, *container);
      return;
    }
    // From anything else but a hero, "take the key from the desk" is just "take the key".
    if (const auto* hero = std::get_if<world::HeroId>(&*holder)) {
      from = *hero;
      offered = state.hero(from).items;
    }
  }
  if (!from && (take_stowed(command, phrase, as_things(offered)) ||
                refuse_to_take(command, phrase, as_things(offered)))) {
    return;
  }
  const auto portable = [&](const Thing& thing) {
    return state.world.kind(std::get<Item>(thing)).carry != world::Carry::Never;
  };
  std::vector<Item> items = pick_items(command, phrase, offered, portable, "noun.not_here"_msg);
  // Of several alike for the one hand, a refusal for each would be noise.
  const auto alike_for_hand = [&](Item a, Item b) {
    return a.kind == b.kind && state.world.kind(a).carry == world::Carry::Hand;
  };
  items.erase(std::unique(items.begin(), items.end(), alike_for_hand), items.end());
  if (!items.empty()) {
    command.act(world::turn_action::Take{std::move(items), from});
  }
}

std::vector<Item> pick_carried(const Command& command, std::string_view phrase) {
  const auto spare = [&](const Thing& thing) {
    return !world::contains(command.hero().worn, std::get<Item>(thing).id);
  };
  return pick_items(command, phrase, command.hero().items, spare, "noun.not_carried"_msg);
}

void drop(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  if (std::vector<Item> items = pick_carried(command, command.rest); !items.empty()) {
    command.act(world::turn_action::Drop{std::move(items)});
  }
}

bool can_receive(const Thing& thing) {
  return is<world::HeroId>(thing) || is<world::Creature>(thing);
}

/// "give key to ann", "give key ann" or "give ann the key".
Phrases gift_and_receiver(const Command& command) {
  const Things carried = as_things(command.hero().items);
  const Phrases phrases = split(command, "grammar.to"_msg, carried);
  const std::size_t last = command.rest.rfind(' ');
  if (!phrases.second.empty() || last == std::string_view::npos) {
    return phrases;
  }
  const Reader reader = command.reader();
  Things receivers = within_reach(command);
  std::erase_if(receivers, [](const Thing& thing) { return !can_receive(thing); });
  const auto fits = [&](Phrases tried) {
    return !match(reader, tried.first, carried, command.player.it).things.empty() &&
           !match(reader, tried.second, receivers).things.empty();
  };
  std::string_view after = command.rest;
  for (int words = 0; words < kMostWordsInName && !after.empty(); ++words) {
    world::take_word(after);
    const std::string_view before =
        world::trimmed(command.rest.substr(0, command.rest.size() - after.size()));
    for (const Phrases tried : {Phrases{before, after}, Phrases{after, before}}) {
      if (fits(tried)) {
        return tried;
      }
    }
  }
  std::string_view gift = command.rest;
  const std::string_view receiver = world::take_word(gift);
  return match(reader, receiver, receivers).whole_words
             ? Phrases{gift, receiver}
             : Phrases{command.rest.substr(0, last), command.rest.substr(last + 1)};
}

void give(const Command& command) {
  if (give_gold(command)) {
    return;
  }
  const auto [gift, receiver] = gift_and_receiver(command);
  if (gift.empty() || receiver.empty()) {
    command.usage();
    return;
  }
  std::vector<Item> items = pick_carried(command, gift);
  if (items.empty()) {
    return;
  }
  if (const std::optional<Thing> to = pick(command, receiver, can_receive)) {
    command.player.it = items.front();
    command.act(world::turn_action::Give{std::move(items), *to});
  }
}

void put_on(const Command& command) {
  if (!wear(command)) {
    handle(command);
  }
}

void hold(const Command& command) {
  if (command.lacks_argument() || wear(command)) {
    return;
  }
  const Match carried =
      match(command.reader(), command.rest, as_things(command.hero().items), command.player.it);
  carried.all || carried.things.empty() ? take(command) : command.say("item.ready"_msg);
}

}  // namespace

Topic thing_verbs() {
  return {"things",
          {
              {"take", {"get", "grab", "pickup", "pick"}, take},
              {"drop", {}, drop},
              {"give", {}, give},
              {"loot", {}, loot},
              {"put", {}, put},
              {"use", {}, handle},
              {"break", {}, handle},
              {"throw", {}, handle},
              {"wear", {"equip"}, put_on},
              {"wield", {}, hold},
              {"hold", {}, hold},
              {"remove", {}, remove},
              {"eat", {}, handle},
              {"drink", {"quaff"}, handle},
              {"list", {}, list_wares},
              {"buy", {}, buy},
              {"sell", {}, sell},
              {"value", {}, value},
          }};
}

}  // namespace mud
