#include <algorithm>
#include <map>
#include <set>

#include "mud/commands/goods.h"
#include "mud/commands/noun_list.h"
#include "mud/commands/world_verbs.h"
#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"

namespace mud {

namespace {

using world::Item;
using world::Thing;

bool has_slot(const Command& command, const Thing& thing) {
  const auto* item = std::get_if<Item>(&thing);
  return item != nullptr && !command.state().world.kind(*item).slot.empty();
}

/// Whether the list names one of these things that passes the test.
bool names_any(const Command& command, const Things& among, const Suits& test) {
  const NounList list = read_list(command, command.phrases[Slot::Several], among);
  return std::any_of(list.wanted.begin(), list.wanted.end(), [&](const Term& term) {
    return std::any_of(term.match.things.begin(), term.match.things.end(), test);
  });
}

/// For what is no equipment, the verb is the world's.
void handle_instead(Command command) {
  command.phrases[Slot::Thing] = command.phrases[Slot::Several];
  handle(command);
}

/// False, with nothing said, unless the line names something with a slot.
bool put_on(const Command& command) {
  const world::State state = command.state();
  if (!names_any(command, as_things(state.items_at_hand(command.player.id)),
                 [&](const Thing& one) { return has_slot(command, one); })) {
    return false;
  }
  const auto suits = [&](const Thing& thing) {
    return has_slot(command, thing) &&
           !world::contains(command.hero().worn, std::get<Item>(thing).id);
  };
  Selection chosen = select(command, command.phrases[Slot::Several],
                            as_things(command.hero().items), suits, "item.take_first"_msg);
  if (chosen.is_everything) {
    const bool any = !chosen.items.empty();
    // Only into the slots that are free.
    std::set<std::string> taken;
    for (const Item& worn : worn_by(state, command.player.id)) {
      taken.insert(state.world.kind(worn).slot);
    }
    std::erase_if(chosen.items, [&](Item item) {
      return !may_use(state, command.player.id, state.world.kind(item)) ||
             !taken.insert(state.world.kind(item).slot).second;
    });
    command.session.show(chosen.empty() && any ? command.words().say("item.no_free_slot"_msg)
                                               : Text());
  }
  if (!chosen.empty()) {
    command.act(world::turn_action::Equip{std::move(chosen.items), true});
  }
  return true;
}

/// What the hero would otherwise use in its place.
std::optional<Item> rival_of(const Command& command, Item item) {
  const world::World& world = command.state().world;
  std::optional<Item> rival;
  for (const Item& one : command.hero().items) {
    const world::ItemKind& kind = world.kind(one);
    if (one.kind == item.kind) {
      continue;
    }
    if (!kind.slot.empty() && kind.slot == world.kind(item).slot &&
        world::contains(command.hero().worn, one.id)) {
      return one;
    }
    if (kind.damage && world.kind(item).damage &&
        (!rival || kind.damage.most() > world.kind(*rival).damage.most())) {
      rival = one;
    }
  }
  return rival;
}

/// Twice the mean, which is a whole number.
int double_mean(const world::Roll& roll) { return roll.least() + roll.most(); }

/// "first", "second", "same" or "mixed": which of the two is at least as good in every way.
std::string_view verdict_on(const world::ItemKind& first, const world::ItemKind& second) {
  std::vector<int> leads{double_mean(first.damage) - double_mean(second.damage)};
  for (const world::Attribute& attribute : world::kAttributes) {
    leads.push_back(first.stats.*attribute.member - second.stats.*attribute.member);
  }
  std::map<std::string, int> resisted;
  for (const auto& [type, percent] : first.stats.resistances) {
    resisted[type] += percent;
  }
  for (const auto& [type, percent] : second.stats.resistances) {
    resisted[type] -= percent;
  }
  for (const auto& [type, lead] : resisted) {
    leads.push_back(lead);
  }
  const auto [least, most] = std::minmax_element(leads.begin(), leads.end());
  if (*least < 0) {
    return *most > 0 ? "mixed" : "second";
  }
  return *most > 0 ? "first" : "same";
}

/// Empty for a thing that has none.
Text line_of_uses(const Reader& reader, Item item) {
  const Text uses = describe_uses(reader, reader.state.world.kind(item));
  return uses.empty() ? uses
                      : reader.words.say("inventory.slot"_msg,
                                         {{"item", reader.name(item)}, {"uses", uses}});
}

/// "Which of these is best?", after a look into a container. False if the line is not like that.
bool list_uses(const Command& command) {
  const Reader reader = command.reader();
  const auto* container = std::get_if<Item>(&command.player.it);
  if (!command.phrases[Slot::Thing].empty() || command.rest.empty()) {
    return false;
  }
  Text text;
  const bool is_open =
      container != nullptr && world::contains(open_containers(command), *container);
  for (const Group& group :
       grouped(as_things(is_open ? reader.state.contents(*container) : command.hero().items))) {
    text.add_line(line_of_uses(reader, std::get<Item>(group.first)));
  }
  command.session.show(text);
  return !text.empty();
}

void show_comparison(const Command& command, Item first, Item second) {
  const Reader reader = command.reader();
  const world::ItemKind& one = reader.state.world.kind(first);
  const world::ItemKind& other = reader.state.world.kind(second);
  Text text;
  text.add_line(line_of_uses(reader, first)).add_line(line_of_uses(reader, second));
  for (const Item& item : {first, second}) {
    if (!may_use(reader.state, reader.self, reader.state.world.kind(item))) {
      text.add_line(reader.words.say("refusal.wrong_class"_msg, {{"what", reader.the(item)}}));
    }
  }
  const bool are_rivals =
      (one.damage && other.damage) || (!one.slot.empty() && one.slot == other.slot);
  command.session.show(text.add_line(
      reader.words.say("compare"_msg, are_rivals ? verdict_on(one, other) : "unlike",
                       {{"first", reader.the(first)}, {"second", reader.the(second)}})));
}

}  // namespace

void wear(const Command& command) {
  if (put_on(command)) {
    return;
  }
  const Match carried = match(command.reader(), command.phrases[Slot::Several],
                              as_things(command.hero().items), command.player.it);
  if (carried.things.size() == 1 && !carried.all &&
      !command.state()
           .world.kind(std::get<Item>(carried.things.front()))
           .answers_to(world::verb::kWear)) {
    command.act(world::turn_action::Equip{{std::get<Item>(carried.things.front())}, true});
  } else {
    handle_instead(command);
  }
}

void hold(const Command& command) {
  if (command.lacks(Slot::Several) || put_on(command)) {
    return;
  }
  const Match carried = match(command.reader(), command.phrases[Slot::Several],
                              as_things(command.hero().items), command.player.it);
  if (!carried.all && !carried.things.empty()) {
    command.say("item.ready"_msg);
    return;
  }
  // "Swap the boathook for the glaive".
  if (const std::string_view old = command.phrases[Slot::Carried]; !old.empty()) {
    command.session.run_next({std::string("drop ").append(old),
                              std::string("take ").append(command.phrases[Slot::Several])});
    return;
  }
  Command taking = command;
  taking.verb = "take";
  taking.phrases[Slot::Lying] = command.phrases[Slot::Several];
  take(taking);
  if (!match(command.reader(), command.phrases[Slot::Several], as_things(command.hero().items),
             command.player.it)
           .things.empty()) {
    put_on(command);
  }
}

void remove(const Command& command) {
  const Things worn = as_things(worn_by(command.state(), command.player.id));
  const auto is_plain = [&](const Thing& one) {
    return !command.state().world.kind(std::get<Item>(one)).answers_to(world::verb::kRemove);
  };
  const Things carried = match(command.reader(), command.phrases[Slot::Several],
                               as_things(command.hero().items), command.player.it)
                             .things;
  if (!names_any(command, worn, is<Item>) && carried.size() == 1 && is_plain(carried.front())) {
    command.say("refusal.not_worn"_msg, {{"what", command.reader().the(carried.front())}});
  } else if (!names_any(command, worn, is<Item>) &&
             !match(command.reader(), command.phrases[Slot::Several], {}).all) {
    handle_instead(command);
  } else if (Selection chosen =
                 select(command, command.phrases[Slot::Several], worn, {}, "noun.not_carried"_msg);
             !chosen.empty()) {
    command.act(world::turn_action::Equip{std::move(chosen.items), false});
  }
}

void compare(const Command& command) {
  if (list_uses(command) || command.lacks(Slot::Thing)) {
    return;
  }
  Things items = as_things(command.state().items_at_hand(command.player.id));
  const Things shown = on_show(command);
  items.insert(items.end(), shown.begin(), shown.end());
  const std::optional<Thing> first = pick(command, command.phrases[Slot::Thing], items);
  if (!first) {
    return;
  }
  std::optional<Thing> second = rival_of(command, std::get<Item>(*first));
  if (!command.phrases[Slot::Other].empty()) {
    second = pick(command, command.phrases[Slot::Other], items,
                  [&](const Thing& one) { return !same_kind(one, *first); });
  } else if (!second) {
    command.say("compare.alone"_msg, {{"first", command.reader().the(*first)}});
  }
  if (second) {
    show_comparison(command, std::get<Item>(*first), std::get<Item>(*second));
  }
}

}  // namespace mud
