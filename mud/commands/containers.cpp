// Taking things, from the floor or from anywhere else, and putting them away.

#include <algorithm>

#include "mud/commands/apologies.h"
#include "mud/commands/goods.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using world::Item;
using world::Thing;
using world::turn_action::Take;

bool is_portable(const Command& command, const Thing& thing) {
  return command.state().world.kind(std::get<Item>(thing)).carry != world::Carry::Never;
}

void take_from_container(const Command& command, Item container) {
  const world::State state = command.state();
  if (state.open_state(container) != world::OpenState::Open) {
    command.act(Take{{}, {}, container});
    return;
  }
  Selection chosen = select(command, command.phrases[Slot::Lying],
                            as_things(state.contents(container)), {}, "noun.not_here"_msg, true);
  if (!chosen.empty() || chosen.is_everything) {
    command.act(Take{std::move(chosen.items), {}, container});
  }
}

void take_from_hero(const Command& command, world::HeroId from) {
  Selection chosen = select(command, command.phrases[Slot::Lying],
                            as_things(command.state().hero(from).items), {}, "noun.not_here"_msg);
  if (!chosen.empty()) {
    command.act(Take{std::move(chosen.items), from});
  }
}

/// Gold that is asked for by name is looked for on the floor, and then in a container.
void take_gold(const Command& command, int amount, Take& from_floor, std::vector<Take>& stowed) {
  const world::State state = command.state();
  if (const int lying = state.gold_in(command.hero().room); lying > 0) {
    from_floor.gold = amount > 0 ? amount : lying;
    return;
  }
  for (const Item& container : open_containers(command)) {
    if (state.gold_in(container) > 0) {
      if (std::none_of(stowed.begin(), stowed.end(),
                       [&](const Take& one) { return one.container == container; })) {
        stowed.push_back({{}, {}, container});
      }
      return;
    }
  }
  command.say("gold.none_here"_msg);
}

/// As in "take whatever is left", but not "take whatever it dropped".
bool is_for_whatever(const Command& command) {
  const auto has = [&](Key list) { return has_listed_word(command.words(), list, command.rest); };
  return has("grammar.small_words"_msg) && !has("grammar.it"_msg) && !has("grammar.articles"_msg);
}

void take_nearby(const Command& command) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  const std::vector<Item> lying = state.items_in(room);
  const auto is_loose = [&](const Thing& thing) {
    return is_portable(command, thing) && world::contains(lying, std::get<Item>(thing));
  };
  const Thing looked_into = command.player.it;
  const Selection chosen = select(command, command.phrases[Slot::Lying], within_taking(command),
                                  is_loose, "noun.not_here"_msg, true);
  if (const Item first = chosen.items.size() == 1 ? chosen.items.front() : Item();
      first.kind && !chosen.gold && state.world.kind(first).scenery &&
      !is_portable(command, first) && !state.world.kind(first).answers_to(world::verb::kTake)) {
    command.say("refusal.fixed"_msg,
                {{"what", as_named(command.reader(), first, command.phrases[Slot::Lying])}});
    return;
  }
  Take from_floor{.gold = chosen.is_everything ? state.gold_in(room) : 0};
  std::vector<Take> stowed;
  for (const Item& container : open_containers(command)) {
    std::vector<Item> inside = state.contents(container);
    // "Open the chest and take everything".
    const bool is_emptied =
        chosen.is_everything &&
        match(command.reader(), command.phrases[Slot::Lying], {}).is_everything &&
        looked_into == Thing(container) && world::contains(lying, container) &&
        !world::contains(chosen.items, container);
    std::erase_if(inside,
                  [&](Item item) { return !is_emptied && !world::contains(chosen.items, item); });
    if (!inside.empty() || (is_emptied && state.gold_in(container) > 0)) {
      stowed.push_back({std::move(inside), {}, container});
    }
  }
  for (const Item& item : chosen.items) {
    // Of several alike for the one hand, a refusal for each would be noise.
    const bool repeats = !from_floor.items.empty() && from_floor.items.back().kind == item.kind &&
                         state.world.kind(item).carry == world::Carry::Hand;
    if (!repeats && world::contains(lying, item)) {
      from_floor.items.push_back(item);
    }
  }
  if (chosen.gold) {
    take_gold(command, *chosen.gold, from_floor, stowed);
  }
  if (!from_floor.items.empty() || from_floor.gold > 0) {
    command.act(std::move(from_floor));
  } else if (chosen.is_everything && stowed.empty()) {
    command.say("noun.nothing"_msg, {{"verb", command.words().verb(command.verb)}});
  }
  for (Take& one : stowed) {
    command.act(std::move(one));
  }
}

}  // namespace

bool is_container(const Command& command, const Thing& thing) {
  const auto* item = std::get_if<Item>(&thing);
  return item != nullptr && command.state().world.kind(*item).is_container;
}

std::vector<Item> open_containers(const Command& command) {
  std::vector<Item> found = command.state().items_at_hand(command.player.id);
  std::erase_if(found, [&](Item item) {
    return !is_container(command, item) ||
           command.state().open_state(item) != world::OpenState::Open;
  });
  return found;
}

Things within_taking(const Command& command) {
  Things things = as_things(command.state().items_in(command.hero().room));
  for (const Item& container : open_containers(command)) {
    const std::vector<Item> inside = command.state().contents(container);
    things.insert(things.end(), inside.begin(), inside.end());
  }
  return things;
}

Things on_show(const Command& command) {
  Things things = as_things(wares(command));
  for (const Item& container : open_containers(command)) {
    const std::vector<Item> inside = command.state().contents(container);
    things.insert(things.end(), inside.begin(), inside.end());
  }
  return things;
}

void take(const Command& command) {
  if (command.lacks(Slot::Lying)) {
    return;
  }
  const std::string_view source =
      command.phrases[command.phrases[Slot::Container].empty() ? Slot::Other : Slot::Container];
  const Things reach = within_reach(command);
  // From anything but a container or a hero, "take the key from the desk" is just "take the key".
  const auto names_any = [&](std::string_view phrase, const Things& among) {
    return !match(command.reader(), phrase, among, command.player.it).things.empty();
  };
  // But "all from the chest", with no chest here, is not all.
  const Match loose = match(command.reader(), command.phrases[Slot::Lying],
                            as_things(command.state().items_in(command.hero().room)));
  if (source.empty() || (!names_any(source, reach) && !loose.all && loose.fit != Fit::None &&
                         loose.fit != Fit::Prefixes)) {
    take_nearby(command);
    return;
  }
  const Thing it = command.player.it;
  const std::optional<Thing> holder = pick(command, source, reach, [&](const Thing& one) {
    return is<world::HeroId>(one) || is_container(command, one);
  });
  command.player.it = it;
  if (holder && is_container(command, *holder)) {
    take_from_container(command, std::get<Item>(*holder));
  } else if (holder && is<world::HeroId>(*holder)) {
    take_from_hero(command, std::get<world::HeroId>(*holder));
  } else if (holder) {
    take_nearby(command);
  }
}

void put(const Command& command) {
  if (command.phrases[Slot::Container].empty()) {
    handle(command);
    return;
  }
  const Thing it = command.player.it;
  const Things them = command.player.them;
  const std::optional<Thing> container =
      pick(command, command.phrases[Slot::Container],
           [&](const Thing& one) { return is_container(command, one); });
  if (!container || !is_container(command, *container)) {
    return;
  }
  command.player.it = it;
  command.player.them = them;
  const auto is_loose = [&](const Thing& thing) {
    return !is_container(command, thing) &&
           !world::contains(command.hero().worn, std::get<Item>(thing).id);
  };
  if (Selection chosen = select(command, command.phrases[Slot::Carried],
                                as_things(command.hero().items), is_loose, "noun.not_carried"_msg);
      !chosen.empty()) {
    command.act(world::turn_action::Put{std::move(chosen.items), std::get<Item>(*container)});
  }
}

void loot(const Command& command) {
  const Things reach = within_reach(command);
  Things named = match(command.reader(), command.rest, reach, command.player.it).things;
  // "Take whatever is inside", and "help myself".
  if ((named.empty() || is<world::HeroId>(named.front())) &&
      (!command.phrases[Slot::Text].empty() || !named.empty() ||
       command.words().lists("grammar.stuff"_msg,
                             world::phrase_of(without_article(command.words(), command.rest)))) &&
      world::contains(reach, command.player.it) && !is_person(command.player.it)) {
    named = {command.player.it};
  }
  if (named.size() == 1 && is_container(command, named.front())) {
    const Item container = std::get<Item>(named.front());
    command.act(Take{command.state().contents(container), {}, container});
  } else if (const std::vector<Item> lying = command.state().items_in(command.hero().room);
             is_for_whatever(command) && std::none_of(lying.begin(), lying.end(), [&](Item one) {
               return is_corpse(command.state(), one);
             })) {
    Command taking = command;
    taking.verb = "take";
    taking.phrases[Slot::Lying] = command.words().words("grammar.all"_msg).front();
    take_nearby(taking);
  } else {
    command.act(world::turn_action::Loot{});
  }
}

}  // namespace mud
