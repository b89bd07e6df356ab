#include "mud/commands/picking.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/view/room_view.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void examine_named(const Command& command, std::string_view phrase) {
  const std::optional<world::Direction> direction = world::direction_named(world::fold(phrase));
  if (direction && command.state().exit(command.hero().room, *direction) == nullptr) {
    command.say("look.no_exit"_msg);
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
  command.rest.empty() ? command.act(world::deed::Search{}) : handle(command);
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
  Text text = describe_hand(command);
  if (!carried.empty()) {
    text.add_line(command.words().say("inventory.carried"_msg,
                                      {{"items", command.reader().inventory(carried)}}));
  }
  command.session.show(text.empty() ? command.words().say("inventory.empty"_msg) : text);
}

void equipment(const Command& command) {
  const world::World& world = command.state().world;
  Text text = describe_hand(command);
  if (text.empty()) {
    text = command.words().say("inventory.hand_free"_msg);
  }
  for (const Group& group : grouped(as_things(command.hero().items))) {
    if (const int damage = world.kind(std::get<world::Item>(group.first)).damage; damage > 0) {
      text.add_line(
          command.words().say("inventory.weapon"_msg,
                              {{"item", command.reader().the(group.first)}, {"damage", damage}}));
    }
  }
  command.session.show(text.add_line(
      command.words().say("inventory.bare_hands"_msg, {{"damage", world.hero.damage}})));
}

void score(const Command& command) {
  const world::State state = command.state();
  command.say("score.hero"_msg, {{"name", describe_hero(command.reader(), command.player.id)},
                                 {"title", Text::literal(state.world.title)},
                                 {"health", state.health(command.player.id)},
                                 {"most", state.world.hero.hp},
                                 {"speed", state.world.hero.speed}});
  if (!state.world.is_shared()) {
    command.say("score.time"_msg,
                {{"time", Text::literal(std::to_string(state.game.progress.clock))}});
  }
}

}  // namespace

Topic seeing_verbs() {
  return {"see",
          {
              {"look", {"l"}, look},
              {"examine", {"x"}, examine},
              {"search", {}, search},
              {"read", {}, examine},
              {"inventory", {"i", "inv"}, inventory},
              {"equipment", {"eq"}, equipment},
              {"score", {"sc"}, score},
          }};
}

}  // namespace mud
