#include "mud/commands/core_verbs.h"
#include "mud/commands/following.h"
#include "mud/commands/picking.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/pager.h"
#include "mud/view/map_view.h"
#include "mud/view/room_view.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void step(const Command& command) {
  const bool counted = command.rest.find_first_of("0123456789") == 0;
  const int steps = counted ? whole_number(command.rest).value_or(0) : 1;
  if (steps < 1 || steps > world::order::kMostSteps) {
    command.say("move.steps"_msg, {{"most", world::order::kMostSteps}});
    return;
  }
  command.act(world::order::Go{*world::direction_named(command.verb), steps});
}

void map(const Command& command) {
  page(command.session, describe_map(command.reader(), command.session.layout().width));
}

void recall(const Command& command) { command.act(world::order::Recall{}); }

void areas(const Command& command) {
  const Reader reader = command.reader();
  const world::World& world = reader.state.world;
  Text text;
  for (const world::ZoneId id : world.zone_order) {
    const world::Zone& zone = world.zones.at(id);
    const Text name = reader.title(zone.name).styled(Style::Title);
    text.add_line(
        command.words().say(zone.credits.empty() ? "areas.plain"_msg : "areas.credited"_msg,
                            {{"name", name}, {"credits", Text::literal(zone.credits)}}));
  }
  if (const world::Zone* here = world::find_in(world.zones, world.room(command.hero().room).zone)) {
    text.add_line(command.words().say("areas.here"_msg, {{"name", reader.title(here->name)}}));
  }
  page(command.session, text.empty() ? command.words().say("areas.none"_msg) : text);
}

/// The one exit to a room whose name has these words, or null.
const world::Exit* exit_to(const Command& command, std::string_view place) {
  const world::State state = command.state();
  const world::Exit* found = nullptr;
  for (const world::Exit& exit : state.world.room(command.hero().room).exits) {
    const std::string& name = state.world.room(exit.to).name;
    if (state.is_visible(exit) &&
        has_words(command.words(), name + " " + command.reader().translated(name), place)) {
      if (found != nullptr) {
        return nullptr;
      }
      found = &exit;
    }
  }
  return found;
}

void go(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const Phrases phrases = split(command, "grammar.through"_msg, {});
  const std::string_view where = phrases.first.empty() ? phrases.second : command.rest;
  if (const std::optional<world::Direction> direction = direction_meant(command.words(), where)) {
    command.act(world::order::Go{*direction});
    return;
  }
  const std::vector<const Verb*> verbs = command.verbs().starting(world::fold(where));
  if (!where.empty() && verbs.size() == 1 && world::direction_named(verbs.front()->name)) {
    command.act(world::order::Go{*world::direction_named(verbs.front()->name)});
    return;
  }
  if (const world::Exit* exit = exit_to(command, where)) {
    command.act(world::order::Go{exit->direction});
    return;
  }
  const std::optional<world::Thing> thing =
      pick(command, where, within_reach(command), is<world::ExitRef>, "refusal.no_exit"_msg);
  if (thing && is<world::ExitRef>(*thing)) {
    command.act(world::order::Go{std::get<world::ExitRef>(*thing).direction});
  } else if (thing) {
    command.say("refusal.nothing_happens"_msg);
  }
}

void exits(const Command& command) {
  const world::RoomId room = command.hero().room;
  Text text;
  for (const world::Exit& exit : command.state().world.room(room).exits) {
    if (command.state().is_visible(exit)) {
      text.add_line(describe_exit(command.reader(), {room, exit.direction}));
    }
  }
  command.session.show(text.empty() ? command.words().say("exit.none"_msg) : text);
}

}  // namespace

Topic moving_verbs() {
  Topic topic{"move", {}};
  for (const world::DirectionWords& direction : world::kDirections) {
    topic.verbs.push_back({direction.name, {direction.abbreviation}, step});
  }
  topic.verbs.insert(topic.verbs.end(), {
                                            {"go", {"move", "enter"}, go},
                                            {"follow", {}, follow, Verb::kOnline},
                                            {"lose", {}, lose, Verb::kOnline | Verb::kTypedWhole},
                                            {"exits", {"ex"}, exits},
                                            {"map", {}, map},
                                            {"areas", {}, areas},
                                            {"recall", {}, recall},
                                            {"open", {}, handle},
                                            {"close", {}, handle},
                                            {"lock", {}, handle},
                                            {"unlock", {}, handle},
                                        });
  return topic;
}

}  // namespace mud
