#include <fmt/core.h>

#include "mud/commands/core_verbs.h"
#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/mentions.h"
#include "mud/commands/noun_list.h"
#include "mud/commands/picking.h"
#include "mud/commands/sighted.h"
#include "mud/commands/ways.h"
#include "mud/commands/which.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/pager.h"
#include "mud/view/hero_view.h"
#include "mud/view/room_view.h"
#include "mud/view/scan.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/clock.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

Route route_to_named(const Command& command, std::string_view phrase) {
  const Places places = places_named(command, phrase, 1);
  return places.rooms.size() == 1 && places.fit >= Fit::Plural
             ? route_to(command, places.rooms.front())
             : Route();
}

void examine_named(const Command& command, std::string_view phrase) {
  if (show_extra(command, phrase)) {
    return;
  }
  const Reader reader = command.reader();
  const std::optional<world::Direction> direction = direction_meant(command.words(), phrase);
  const Match near = match(reader, phrase, within_reach(command), command.player.it);
  const Fit at_hand = near.fit;
  const Match shown =
      at_hand == Fit::None ? match(reader, phrase, on_show(command), command.player.it) : Match();
  const bool is_unseen = at_hand == Fit::None && !sighted(reader, phrase);
  const Text mention = is_unseen && shown.things.empty()
                           ? mention_of(reader, part_mentioned(reader, phrase))
                           : Text();
  if (direction && command.state().exit(command.hero().room, *direction) == nullptr) {
    command.say("look.no_exit"_msg);
  } else if (!shown.things.empty() && !shown.all) {
    command.player.it = shown.things.front();
    command.session.show(describe_thing(reader, shown.things.front(), 0));
  } else if (!mention.empty()) {
    const std::optional<world::Direction> way = way_described(reader, phrase);
    command.session.show(
        Text(mention).add_line(way ? describe_exit(reader, {command.hero().room, *way}) : Text()));
  } else if (const Route route = is_unseen ? route_to_named(command, phrase) : Route();
             route.size() == 1) {
    command.session.show(describe_exit(reader, {command.hero().room, route.front()}));
  } else if (const std::vector<Group> kinds = grouped(near.things);
             near.fit == Fit::Plural && kinds.size() > 1 && kinds.size() <= kMostChoices) {
    for (const Group& kind : kinds) {
      command.act(world::order::Examine{kind.first, command.verb == "read"});
    }
  } else if (const std::optional<world::Thing> thing = pick(command, phrase)) {
    command.act(world::order::Examine{*thing, command.verb == "read"});
  }
}

/// "Open the box and look inside". False if the line is not like that.
bool look_inside(const Command& command) {
  const Words typed = world::words_of(command.rest);
  const world::Thing it = command.player.it;
  const bool is_meant =
      !typed.empty() && command.words().lists("grammar.inside"_msg, typed.back()) &&
      command.state().is_at_hand(command.player.id, it) && is_container(command, it);
  if (is_meant) {
    command.act(world::order::Examine{it});
  }
  return is_meant;
}

void examine(const Command& command) {
  if (command.lacks(Slot::Several)) {
    return;
  }
  const std::string_view phrase = command.phrases[Slot::Several];
  const NounList list = read_list(command, phrase, within_reach(command));
  if (list.wanted.size() == 1 || !list.excepted.empty() || is_extra(command, phrase)) {
    examine_named(command, phrase);
    return;
  }
  // Each is a command of its own, since any may ask which is meant or fire a trigger.
  std::vector<std::string> commands;
  commands.reserve(list.wanted.size());
  for (const Term& term : list.wanted) {
    commands.push_back(std::string(command.verb).append(" ").append(term.phrase));
  }
  command.session.run_next(commands);
}

void look(const Command& command) {
  if (look_inside(command)) {
    return;
  }
  if (!command.phrases[Slot::Several].empty()) {
    examine(command);
    return;
  }
  const Reader reader = command.reader();
  const world::RoomId room = command.hero().room;
  command.session.show(describe_room(reader, room, false).add_line(describe_situation(reader)));
  if (answers_to(reader.state, room, {}, world::verb::kExamine)) {
    command.act(world::order::Examine{});
  }
}

/// The open container here that has what the words name.
std::optional<world::Item> holder_of(const Command& command, std::string_view phrase) {
  for (const world::Item& container :
       phrase.empty() ? std::vector<world::Item>() : open_containers(command)) {
    if (match(command.reader(), phrase, as_things(command.state().contents(container)))
            .has_whole_words()) {
      return container;
    }
  }
  return std::nullopt;
}

void search(const Command& command) {
  const std::string_view phrase = command.phrases[Slot::Thing];
  const Reader reader = command.reader();
  const Things reach = within_reach(command);
  const Things named = match(reader, phrase, reach, command.player.it).things;
  if (const Match sought = match(reader, command.phrases[Slot::Text], reach);
      phrase.empty() && !sought.all && sought.has_whole_words() &&
      is<world::Item>(sought.things.front()) &&
      !reader.state.world.kind(std::get<world::Item>(sought.things.front())).scenery &&
      !reader.state.carries(reader.self, std::get<world::Item>(sought.things.front()))) {
    command.player.it = sought.things.front();
    command.say("move.right_here"_msg, {{"what", reader.the(sought.things.front())}});
  } else if (const std::optional<world::Item> holder =
                 holder_of(command, command.phrases[Slot::Text])) {
    command.player.it = *holder;
    command.act(world::order::Examine{*holder});
  } else if (phrase.empty() || (named.empty() && !part_mentioned(reader, phrase).empty())) {
    command.act(world::turn_action::Search{});
  } else if (named.size() == 1 && is_container(command, named.front())) {
    command.player.it = named.front();
    command.act(world::order::Examine{named.front()});
  } else {
    handle(command);
  }
}

void scan(const Command& command) { command.session.show(describe_scan(command.reader())); }

void tell_time(const Command& command) {
  const world::State state = command.state();
  if (!state.world.uses.hours) {
    command.say("time.none"_msg);
    return;
  }
  // In minutes.
  const world::Day& day = state.world.day;
  const std::int64_t into_hour = state.now() * world::kHoursInDay % day.points * 60 / day.points;
  const auto days = static_cast<int>(hours_at(day, state.now()) / world::kHoursInDay);
  command.say("time.now"_msg,
              {{"time", Text::literal(fmt::format("{:02}:{:02}", hour_of(state), into_hour))},
               {"day", days + 1}});
}

void hint(const Command& command) { command.act(world::order::Hint{}); }

void show_gold(const Command& command) {
  command.say(command.hero().gold > 0 ? "gold.carried"_msg : "gold.none"_msg,
              {{"gold", command.hero().gold}});
}

void affects(const Command& command) {
  page(command.session, describe_own_affects(command.reader()));
}

void levels(const Command& command) { page(command.session, describe_levels(command.reader())); }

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
                {{"time", Text::literal(std::to_string(state.game.progress.time_taken()))}});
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
              {"scan", {}, scan, Verb::kYields},
              {"gold", {}, show_gold, Verb::kYields},
              {"affects", {}, affects, Verb::kYields},
              {"levels", {}, levels, Verb::kYields},
              {"time", {}, tell_time, Verb::kYields},
              {"hint", {"hints"}, hint, Verb::kYields},
          }};
}

}  // namespace mud
