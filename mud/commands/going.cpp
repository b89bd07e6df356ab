#include "mud/commands/going.h"

#include <algorithm>

#include "mud/commands/picking.h"
#include "mud/commands/sentence.h"
#include "mud/commands/sighted.h"
#include "mud/commands/ways.h"
#include "mud/commands/which.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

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

bool is_on_tiles(const Command& command) {
  return command.state().world.room(command.hero().room).tile.has_value();
}

bool line_has(const Command& command, Key list) {
  return has_listed_word(command.words(), list, command.line.str());
}

/// Walks to the nearest door in sight, or the nearest that lies that way. False if there is none.
bool go_to_door(const Command& command, std::optional<world::Direction> way) {
  std::string phrase(command.words().words("grammar.door"_msg).front());
  phrase.append(" ").append(way ? name_of(*way) : "");
  const std::optional<Sighted> door = sighted(command.reader(), phrase);
  const Route route = door ? route_to(command, door->where.id) : Route();
  if (!route.empty()) {
    command.player.it = door->thing;
    set_out(command, route);
  }
  return !route.empty();
}

/// On tiles, "through the east door" is more than a step, and so is "east as far as I can".
void go_that_way(const Command& command, world::Direction way, const Route& route) {
  const bool is_level = !is_vertical(way);
  if (const Route climb = is_level || Sentence(command.line.str()).size() <= 2
                              ? Route()
                              : route_by_stairs(command, way);
      !climb.empty()) {
    set_out(command, climb);
  } else if (!is_on_tiles(command) || !is_level || route.size() > 1) {
    set_out(command, route);
  } else if (!line_has(command, "grammar.door"_msg) || !go_to_door(command, way)) {
    const bool runs = line_has(command, "grammar.all_the_way"_msg);
    const bool is_barred = command.state().exit(command.hero().room, way) == nullptr;
    if (const Route round = runs && is_barred ? route_towards(command, way) : Route();
        !round.empty()) {
      set_out(command, round);
    } else {
      set_out(command, Route(runs ? world::order::kMostSteps : 1, way), runs);
    }
  }
}

/// Straight on, or else by the only way that does not lead back.
void go_onward(const Command& command) {
  const world::State state = command.state();
  const std::vector<world::Exit>& exits = state.world.room(command.hero().room).exits;
  const auto behind = std::find_if(exits.begin(), exits.end(), [&](const world::Exit& exit) {
    return exit.to == command.hero().came_from;
  });
  Route ways;
  for (const world::Exit& exit : exits) {
    if (state.is_visible(exit) && exit.to != command.hero().came_from) {
      ways.push_back(exit.direction);
    }
  }
  if (behind != exits.end() && world::contains(ways, opposite_of(behind->direction))) {
    ways = {opposite_of(behind->direction)};
  }
  if (ways.size() != 1) {
    command.say("move.which_way"_msg);
  } else if (is_on_tiles(command) && line_has(command, "grammar.all_the_way"_msg)) {
    go_that_way(command, ways.front(), ways);
  } else {
    set_out(command, ways);
  }
}

/// After "take the letter to the vicar" or "go and ask the vicar", the rest is done.
void arrive(const Command& command, std::string_view place) {
  const Match there = match(command.reader(), place, within_reach(command));
  if (there.all || there.things.empty() || there.fit == Fit::Prefixes) {
    return;
  }
  command.player.it = there.things.front();
  const Sentence rest(command.rest);
  const std::string_view gift = command.phrases[Slot::Carried];
  if (!gift.empty() && is<world::Creature>(there.things.front())) {
    command.session.run_next({std::string("give ").append(gift).append(" to ").append(place)});
  }
  if (const std::size_t at =
          rest.size() > 0 && command.words().lists("grammar.back"_msg, rest[0]) ? 1 : 0;
      at + 1 < rest.size() && command.words().lists("grammar.and"_msg, rest[at])) {
    command.session.run_next({std::string(rest.text(at + 1, rest.size()))});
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

}  // namespace

void go(const Command& command) {
  const Phrases& phrases = command.phrases;
  if (const std::string steps = steps_in_digits(command.words(), command.rest);
      steps.find_first_of("0123456789") == 0 && run_steps(command, steps)) {
    return;
  }
  // "Go north 3" is "go 3 north".
  if (const std::string steps = steps_in_digits(command.words(), phrases[Slot::Text]);
      !steps.empty() && run_steps(command, steps + std::string(phrases[Slot::Way]))) {
    return;
  }
  if (const std::string_view way = phrases[Slot::Way]; !way.empty()) {
    if (const std::optional<world::Thing> exit = narrow(command, ways_named(command, way).things)) {
      const world::Direction direction = std::get<world::ExitRef>(*exit).direction;
      if (const std::optional<Sighted> door = sighted(command.reader(), way)) {
        command.player.it = door->thing;
      }
      go_that_way(command, direction, route_by(command, direction, way));
    }
  } else if (const std::string_view place = phrases[Slot::Place]; !place.empty()) {
    const std::optional<Sighted> near = sighted(command.reader(), place, command.player.it);
    if (near && near->where.id == command.hero().room) {
      go_onward(command);
    } else {
      const world::RoomId start = command.hero().room;
      command.player.it = near ? near->thing : command.player.it;
      go_to_place(command, place);
      if (command.hero().room != start) {
        arrive(command, place);
      }
    }
  } else if (!phrases[Slot::Creature].empty() || !phrases[Slot::Text].empty()) {
    explain_nowhere(command, phrases[phrases[Slot::Text].empty() ? Slot::Creature : Slot::Text]);
  } else if (world::words_of(command.line.str()).size() > 1) {
    go_onward(command);
  } else {
    command.usage();
  }
}

void go_in(const Command& command) {
  // "Unlock the gate and go through".
  if (const auto* door = std::get_if<world::ExitRef>(&command.player.it);
      door != nullptr && door->room == command.hero().room &&
      command.words().lists("grammar.through"_msg, world::fold(command.rest))) {
    set_out(command, {door->direction});
    return;
  }
  if (!command.state().world.tile_doors.contains(command.hero().came_from) &&
      go_to_door(command, std::nullopt)) {
    return;
  }
  if (is_on_tiles(command)) {
    go_onward(command);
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

void go_back(const Command& command) {
  if (line_has(command, "grammar.premises"_msg) && go_to_door(command, std::nullopt)) {
    return;
  }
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
  if (go_to_door(command, std::nullopt)) {
    return;
  }
  take_likeliest(command, "out",
                 {[&](const world::Exit& exit) { return returns_by(command, exit, "in"); },
                  [](const world::Exit& /*exit*/) { return true; },
                  [&](const world::Exit& exit) {
                    return is_door(exit) && exit.to == command.hero().came_from;
                  }});
}

}  // namespace mud
