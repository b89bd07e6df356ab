#include <algorithm>

#include "mud/commands/core_verbs.h"
#include "mud/commands/following.h"
#include "mud/commands/picking.h"
#include "mud/commands/ways.h"
#include "mud/commands/which.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/pager.h"
#include "mud/view/map_view.h"
#include "mud/view/room_view.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void step(const Command& command) {
  if (command.rest.find_first_of("0123456789") != 0) {
    set_out(command, {*world::direction_named(command.verb)});
    return;
  }
  // "north 3", and "n 2e".
  const std::string verb(command.verb);
  const std::string rest(command.rest);
  if (!run_steps(command, whole_number(rest) ? rest + verb : verb + rest)) {
    command.say("move.steps"_msg, {{"most", world::order::kMostSteps}});
  }
}

void map(const Command& command) {
  page(command.session,
       describe_map(command.reader(), std::min(command.session.layout().width, kMostWidth)));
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

bool is_scenery(const Command& command, const world::Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr && command.state().world.kind(*item).scenery;
}

void go_to_place(const Command& command, std::string_view phrase) {
  const std::vector<world::RoomId> rooms = places_named(command, phrase).rooms;
  std::vector<Text> names;
  for (std::size_t i = 0; i < std::min(rooms.size(), kMostChoices); ++i) {
    names.push_back(command.reader().title(command.state().world.room(rooms[i]).name));
  }
  if (rooms.size() > 1) {
    command.say("command.ambiguous"_msg, {{"verbs", command.words().list(names, "list.or"_msg)}});
  } else if (const Route route = route_to(command, rooms.at(0)); route.empty()) {
    command.say("move.already_there"_msg, {{"room", names.front()}});
  } else {
    set_out(command, route);
  }
}

/// For words that name no way and no place.
void explain_nowhere(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  if (const Match near = match(reader, phrase, within_reach(command), command.player.it);
      !near.all && near.has_whole_words()) {
    command.player.it = near.things.front();
    // Scenery may be a mill on the skyline.
    command.say(
        is_scenery(command, near.things.front()) ? "move.which_way"_msg : "move.right_here"_msg,
        {{"what", reader.the(near.things.front())}});
  } else {
    command.say("move.unknown"_msg, {{"words", PlayerText(phrase)}});
  }
}

/// Where the words for the way are also the name of a room that lies further along it, all the way.
Route route_by(const Command& command, world::Direction way, std::string_view phrase) {
  const bool is_named =
      command.state().exit(command.hero().room, way) == nullptr ||
      direction_meant(command.words(), phrase) ||
      match(command.reader(), phrase, {world::ExitRef{command.hero().room, way}}).has_whole_words();
  const std::vector<world::RoomId> rooms =
      is_named ? std::vector<world::RoomId>() : places_named(command, phrase).rooms;
  Route route = rooms.size() == 1 ? route_to(command, rooms.front()) : Route();
  return !route.empty() && route.front() == way ? route : Route{way};
}

void go(const Command& command) {
  // "Go north 3" is "go 3 north".
  if (const std::string steps = steps_in_digits(command.words(), command.phrases[Slot::Text]);
      !steps.empty() && run_steps(command, steps + std::string(command.phrases[Slot::Way]))) {
    return;
  }
  if (const std::string_view way = command.phrases[Slot::Way]; !way.empty()) {
    if (const std::optional<world::Thing> exit = narrow(command, ways_named(command, way).things)) {
      set_out(command, route_by(command, std::get<world::ExitRef>(*exit).direction, way));
    }
  } else if (!command.phrases[Slot::Place].empty()) {
    go_to_place(command, command.phrases[Slot::Place]);
  } else if (!command.phrases[Slot::Creature].empty()) {
    explain_nowhere(command, command.phrases[Slot::Creature]);
  } else if (!command.lacks(Slot::Text)) {
    explain_nowhere(command, command.phrases[Slot::Text]);
  }
}

using ExitTest = std::function<bool(const world::Exit&)>;

bool has_keyword(const world::Exit& exit, std::string_view word) {
  const std::vector<std::string>& words = exit.noun().words;
  return std::find(words.begin(), words.end(), word) != words.end() &&
         !world::contains(world::words_of(exit.noun().name), std::string(word));
}

/// Takes the exit with that keyword; failing that, the first test that just one exit passes
/// decides.
void take_likeliest(const Command& command, std::string_view keyword, std::vector<ExitTest> tests) {
  const world::State state = command.state();
  tests.insert(tests.begin(), [&](const world::Exit& exit) { return has_keyword(exit, keyword); });
  for (const ExitTest& test : tests) {
    Route passing;
    for (const world::Exit& exit : state.world.room(command.hero().room).exits) {
      if (state.is_visible(exit) && test(exit)) {
        passing.push_back(exit.direction);
      }
    }
    if (passing.size() == 1) {
      set_out(command, passing);
      return;
    }
  }
  command.say("move.which_way"_msg);
}

/// Whether the room behind the exit has one back with that keyword.
bool returns_by(const Command& command, const world::Exit& exit, std::string_view keyword) {
  const std::vector<world::Exit>& beyond = command.state().world.room(exit.to).exits;
  return std::any_of(beyond.begin(), beyond.end(), [&](const world::Exit& one) {
    return one.to == command.hero().room && has_keyword(one, keyword);
  });
}

bool is_door(const world::Exit& exit) { return exit.closable || !exit.noun().name.empty(); }

void go_in(const Command& command) {
  // "Unlock the gate and go through".
  if (const auto* door = std::get_if<world::ExitRef>(&command.player.it);
      door != nullptr && door->room == command.hero().room &&
      command.words().lists("grammar.through"_msg, world::fold(command.rest))) {
    set_out(command, {door->direction});
    return;
  }
  const auto is_onward = [&](const world::Exit& exit) {
    return exit.to != command.hero().came_from;
  };
  take_likeliest(command, "in",
                 {[&](const world::Exit& exit) { return returns_by(command, exit, "out"); },
                  [&](const world::Exit& exit) { return is_door(exit) && is_onward(exit); },
                  [&](const world::Exit& exit) {
                    return command.state().world.room(exit.to).exits.size() == 1;
                  },
                  is_door});
}

void back(const Command& command) {
  const world::State state = command.state();
  for (const world::Exit& exit : state.world.room(command.hero().room).exits) {
    if (exit.to == command.hero().came_from && state.is_visible(exit)) {
      set_out(command, {exit.direction});
      return;
    }
  }
  const Words typed = world::words_of(command.rest);
  if (!typed.empty() && command.words().lists("grammar.inside"_msg, typed.back())) {
    go_in(command);
  } else {
    command.say("move.no_way_back"_msg);
  }
}

void go_out(const Command& command) {
  take_likeliest(command, "out",
                 {[&](const world::Exit& exit) { return returns_by(command, exit, "in"); },
                  [](const world::Exit& /*exit*/) { return true; },
                  [&](const world::Exit& exit) {
                    return is_door(exit) && exit.to == command.hero().came_from;
                  }});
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
                                            {"in", {}, go_in, Verb::kYields},
                                            {"out", {}, go_out, Verb::kYields},
                                            {"back", {}, back, Verb::kYields},
                                            {"follow", {}, follow},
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
