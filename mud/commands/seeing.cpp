#include "mud/commands/core_verbs.h"
#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/picking.h"
#include "mud/commands/world_verbs.h"
#include "mud/view/hero_view.h"
#include "mud/view/room_view.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// What can be seen but is not at hand, if nothing at hand has the name.
std::optional<world::Item> stowed_or_on_sale(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  Things visible = as_things(wares(command));
  for (const world::Item& container : open_containers(command)) {
    const std::vector<world::Item> inside = command.state().contents(container);
    visible.insert(visible.end(), inside.begin(), inside.end());
  }
  const Match found = match(reader, phrase, visible);
  const bool wins = !found.things.empty() && !found.all &&
                    match(reader, phrase, within_reach(command), command.player.it).things.empty();
  return wins ? std::optional(std::get<world::Item>(found.things.front())) : std::nullopt;
}

void examine_named(const Command& command, std::string_view phrase) {
  if (show_extra(command, phrase)) {
    return;
  }
  const std::optional<world::Direction> direction = direction_meant(command.words(), phrase);
  if (direction && command.state().exit(command.hero().room, *direction) == nullptr) {
    command.say("look.no_exit"_msg);
  } else if (const std::optional<world::Item> stowed = stowed_or_on_sale(command, phrase)) {
    command.session.show(describe_thing(command.reader(), *stowed, 0));
  } else if (const std::optional<world::Thing> thing = pick(command, phrase)) {
    command.act(world::order::Examine{*thing, command.verb == "read"});
  }
}

void examine(const Command& command) {
  if (!command.lacks_argument()) {
    examine_named(command, command.rest);
  }
}

void look(const Command& command) {
  std::string_view phrase = command.rest;
  const std::string first = world::fold(world::take_word(phrase));
  if (first.empty() || (phrase.empty() && command.words().lists("grammar.around"_msg, first))) {
    const Reader reader = command.reader();
    command.session.show(
        describe_room(reader, command.hero().room, false).add_line(describe_situation(reader)));
  } else if (command.words().lists("grammar.at"_msg, first) && !phrase.empty()) {
    examine_named(command, phrase);
  } else {
    examine_named(command, command.rest);
  }
}

void search(const Command& command) {
  command.rest.empty() ? command.act(world::turn_action::Search{}) : handle(command);
}

Text describe_hand(const Command& command) {
  const std::optional<world::Item> held = command.state().held_by(command.player.id);
  return held ? command.words().say("inventory.hand"_msg, {{"item", command.reader().name(*held)}})
              : Text();
}

void inventory(const Command& command) {
  Things carried = as_things(command.hero().items);
  if (const std::optional<world::Item> held = command.state().held_by(command.player.id)) {
    std::erase(carried, world::Thing(*held));
  }
  const Things worn = as_things(worn_by(command.state(), command.player.id));
  std::erase_if(carried, [&](const world::Thing& thing) { return world::contains(worn, thing); });
  Text text = describe_hand(command);
  if (!worn.empty()) {
    text.add_line(
        command.words().say("inventory.worn"_msg, {{"items", command.reader().inventory(worn)}}));
  }
  if (!carried.empty()) {
    text.add_line(command.words().say("inventory.carried"_msg,
                                      {{"items", command.reader().inventory(carried)}}));
  }
  if (command.hero().gold > 0) {
    text.add_line(command.words().say("gold.carried"_msg, {{"gold", command.hero().gold}}));
  }
  command.session.show(text.empty() ? command.words().say("inventory.empty"_msg) : text);
}

void equipment(const Command& command) {
  const world::World& world = command.state().world;
  const std::vector<world::Item> worn = worn_by(command.state(), command.player.id);
  Text text = describe_hand(command);
  if (text.empty() && worn.empty()) {
    text = command.words().say("inventory.hand_free"_msg);
  }
  for (const world::Item& item : worn) {
    text.add_line(command.words().say(
        "inventory.slot"_msg, {{"item", command.reader().name(item)},
                               {"uses", describe_uses(command.reader(), world.kind(item))}}));
  }
  for (const Group& group : grouped(as_things(command.hero().items))) {
    const world::Item item = std::get<world::Item>(group.first);
    if (world.kind(item).damage && !world::contains(worn, item)) {
      text.add_line(command.words().say(
          "inventory.weapon"_msg, {{"item", command.reader().the(item)},
                                   {"damage", Text::literal(world.kind(item).damage.text())}}));
    }
  }
  command.session.show(text.add_line(command.words().say(
      "inventory.bare_hands"_msg,
      {{"damage", Text::literal(stats_of(command.state(), command.player.id).damage.text())}})));
}

void score(const Command& command) {
  const world::State state = command.state();
  command.say("score.hero"_msg, {{"name", describe_hero(command.reader(), command.player.id)},
                                 {"title", region_of(state, command.player.id)},
                                 {"health", state.health(command.player.id)},
                                 {"most", stats_of(state, command.player.id).hp},
                                 {"speed", stats_of(state, command.player.id).speed}});
  command.session.show(describe_attributes(command.reader()));
  if (!state.world.is_shared()) {
    command.say("score.time"_msg,
                {{"time", Text::literal(std::to_string(state.game.progress.clock))}});
  }
}

}  // namespace

Topic seeing_verbs() {
  return {"see",
          {
              {"look", {"l", "loo"}, look},
              {"examine", {"x"}, examine},
              {"search", {}, search},
              {"read", {}, examine},
              {"inventory", {"i", "inv"}, inventory},
              {"equipment", {"eq"}, equipment},
              {"score", {"sc"}, score},
          }};
}

}  // namespace mud
