#include <algorithm>
#include <set>

#include "mud/commands/goods.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

bool is_container(const Command& command, const world::Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr && command.state().world.kind(*item).is_container;
}

bool has_slot(const Command& command, const world::Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr && !command.state().world.kind(*item).slot.empty();
}

}  // namespace

std::vector<world::Item> open_containers(const Command& command) {
  std::vector<world::Item> found = command.state().items_at_hand(command.player.id);
  std::erase_if(found, [&](world::Item item) {
    return !is_container(command, item) ||
           command.state().open_state(item) != world::OpenState::Open;
  });
  return found;
}

Phrases split_off_container(const Command& command, Key prepositions, const Things& among) {
  const Reader reader = command.reader();
  const Phrases spelt_out = split(command, prepositions, among);
  const Match whole = match(reader, command.rest, among);
  // "all corpse" cannot mean the corpses themselves, which stay where they are.
  const bool names_things =
      std::any_of(whole.things.begin(), whole.things.end(), [&](const world::Thing& one) {
        return !whole.all ||
               reader.state.world.kind(std::get<world::Item>(one)).carry != world::Carry::Never;
      });
  if (!spelt_out.second.empty() || spelt_out.first.empty() || names_things) {
    return spelt_out;
  }
  Things containers = as_things(command.state().items_at_hand(command.player.id));
  std::erase_if(containers, [&](const world::Thing& one) { return !is_container(command, one); });
  std::string_view rest = command.rest;
  for (int words = 0; !containers.empty() && words < kMostWordsInName &&
                      !world::take_word(rest).empty() && !rest.empty();
       ++words) {
    if (const Match found = match(reader, rest, containers); !found.things.empty() && !found.all) {
      return {world::trimmed(command.rest.substr(0, command.rest.size() - rest.size())), rest};
    }
  }
  return spelt_out;
}

void take_from_container(const Command& command, std::string_view phrase, world::Item container) {
  const world::State state = command.state();
  const std::vector<world::Item> inside = state.contents(container);
  const Match found = match(command.reader(), phrase, as_things(inside));
  const bool only_gold =
      found.things.empty() &&
      (found.all || command.words().lists("grammar.gold"_msg, world::fold(phrase)));
  if (only_gold || state.open_state(container) != world::OpenState::Open) {
    command.act(world::turn_action::Take{{}, {}, container});
  } else if (std::vector<world::Item> items =
                 pick_items(command, phrase, inside, {}, "noun.not_here"_msg);
             !items.empty()) {
    command.act(world::turn_action::Take{std::move(items), {}, container});
  }
}

void put(const Command& command) {
  const Things carried = as_things(command.hero().items);
  const auto [what, where] = split_off_container(command, "grammar.with"_msg, carried);
  const Things places =
      match(command.reader(), where, within_reach(command), command.player.it).things;
  if (what.empty() || where.empty()) {
    // "put on the cloak", "put the cloak on".
    Command dressing = command;
    dressing.rest = what.empty() ? where : what;
    if (dressing.rest == command.rest || !wear(dressing)) {
      handle(command);
    }
    return;
  }
  if (std::none_of(places.begin(), places.end(),
                   [&](const world::Thing& one) { return is_container(command, one); })) {
    handle(command);
    return;
  }
  std::vector<world::Item> loose = command.hero().items;
  if (match(command.reader(), what, carried).all) {
    std::erase_if(loose, [&](world::Item item) {
      return is_container(command, item) || world::contains(command.hero().worn, item.id);
    });
  }
  const std::vector<world::Item> items =
      pick_items(command, what, loose, {}, "noun.not_carried"_msg);
  const std::optional<world::Thing> container =
      items.empty() ? std::nullopt : pick(command, where, [&](const world::Thing& one) {
        return is_container(command, one);
      });
  if (container && is_container(command, *container)) {
    command.act(world::turn_action::Put{items, std::get<world::Item>(*container)});
  }
}

void loot(const Command& command) {
  const Things named =
      match(command.reader(), command.rest, within_reach(command), command.player.it).things;
  if (named.size() == 1 && is_container(command, named.front())) {
    const world::Item container = std::get<world::Item>(named.front());
    command.act(world::turn_action::Take{command.state().contents(container), {}, container});
  } else {
    command.act(world::turn_action::Loot{});
  }
}

bool wear(const Command& command) {
  const world::State state = command.state();
  const auto suits = [&](const world::Thing& thing) {
    return has_slot(command, thing) &&
           !world::contains(command.hero().worn, std::get<world::Item>(thing).id);
  };
  const Match named = match(command.reader(), command.rest,
                            as_things(state.items_at_hand(command.player.id)), command.player.it);
  if (std::none_of(named.things.begin(), named.things.end(),
                   [&](const world::Thing& one) { return has_slot(command, one); })) {
    return false;
  }
  std::vector<world::Item> items =
      pick_items(command, command.rest, command.hero().items, suits, "item.take_first"_msg);
  if (named.all) {
    const bool any = !items.empty();
    // Only into the slots that are free.
    std::set<std::string> taken;
    for (const world::Item& worn : worn_by(state, command.player.id)) {
      taken.insert(state.world.kind(worn).slot);
    }
    std::erase_if(items, [&](world::Item item) {
      return !may_use(state, command.player.id, state.world.kind(item)) ||
             !taken.insert(state.world.kind(item).slot).second;
    });
    command.session.show(items.empty() && any ? command.words().say("item.no_free_slot"_msg)
                                              : Text());
  }
  if (!items.empty()) {
    command.act(world::turn_action::Equip{std::move(items), true});
  }
  return true;
}

void remove(const Command& command) {
  const std::vector<world::Item> worn = worn_by(command.state(), command.player.id);
  if (const Match named = match(command.reader(), command.rest, as_things(worn), command.player.it);
      named.things.empty() && !named.all) {
    handle(command);
  } else if (std::vector<world::Item> items =
                 pick_items(command, command.rest, worn, {}, "noun.not_carried"_msg);
             !items.empty()) {
    command.act(world::turn_action::Equip{std::move(items), false});
  }
}

}  // namespace mud
