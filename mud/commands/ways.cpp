#include "mud/commands/ways.h"

#include <algorithm>
#include <set>

#include "mud/commands/mentions.h"
#include "mud/commands/sighted.h"
#include "world/play/paths.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Direction;

struct Leg {
  int steps = 1;  ///< 0 if the number makes no sense.
  Direction direction = Direction::North;
};

/// Empty unless the text has a number, and nothing but numbers and directions.
std::vector<Leg> legs_in(const Catalogue& words, std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::size_t kLongestDirection = 24;
  if (text.find_first_of(kDigits) == std::string_view::npos) {
    return {};
  }
  const std::string folded = world::fold(text);
  std::vector<Leg> legs;
  for (std::string_view rest = world::trimmed(folded); !rest.empty();) {
    const std::size_t digits = std::min(rest.find_first_not_of(kDigits), rest.size());
    const int steps = digits == 0 ? 1 : whole_number(rest.substr(0, digits)).value_or(0);
    rest = world::trimmed(rest.substr(digits));
    std::optional<Direction> direction;
    std::size_t size = std::min({rest.find_first_of(kDigits), rest.size(), kLongestDirection});
    while (size > 0 && !(direction = direction_meant(words, rest.substr(0, size)))) {
      --size;
    }
    if (!direction) {
      return {};
    }
    legs.push_back({steps, *direction});
    rest = world::trimmed(rest.substr(size));
  }
  return legs;
}

std::optional<Direction> direction_starting(const Catalogue& words, std::string_view phrase) {
  const std::string folded = world::fold(phrase);
  std::optional<Direction> direction = direction_in_prose(words, folded);
  for (const world::DirectionWords& one : world::kDirections) {
    direction = !direction && one.name.starts_with(folded) ? one.direction : direction;
  }
  return direction;
}

bool is_vertical(Direction way) { return way == Direction::Up || way == Direction::Down; }

world::Paths seen_paths(const Command& command, bool through_locks, world::RoomId goal = {}) {
  const world::State state = command.state();
  const world::RoomId here = command.hero().room;
  const std::set<world::RoomId>& seen = state.story(command.player.id).seen;
  const auto passes = [&](const world::State& /*state*/, const world::Exit& exit) {
    const bool is_next = state.world.room(here).exit(exit.direction) == &exit;
    return state.is_visible(exit) && (is_next || seen.contains(exit.to)) &&
           (through_locks || !state.is_locked(exit));
  };
  return {state, {here}, world::order::kLongestRoute, passes, goal};
}

/// The nearest other room that has a door, a fixture or a creature of that name: "the
/// gate", "Gedge's shop". A mere foe counts only next door. A room's id counts too, since it is
/// often the plain word: "inn".
Places by_landmark(const Reader& reader, Words typed, const std::vector<world::RoomId>& rooms) {
  constexpr std::size_t kMostRoomsSearched = 200;
  if (typed.size() > 1 && reader.words.lists("grammar.premises"_msg, typed.back())) {
    typed.pop_back();
  }
  const std::set<world::RoomId>& seen = reader.state.story(reader.self).seen;
  for (std::size_t i = 0; i < std::min(rooms.size(), kMostRoomsSearched) && !typed.empty(); ++i) {
    const std::vector<world::Exit>& exits = reader.state.world.room(rooms.front()).exits;
    const bool is_next = std::any_of(exits.begin(), exits.end(),
                                     [&](const world::Exit& exit) { return exit.to == rooms[i]; });
    Things landmarks = as_things(reader.state.creatures_in(rooms[i]));
    std::erase_if(landmarks, [&](const world::Thing& one) {
      const world::CreatureKind& kind = reader.state.world.kind(std::get<world::Creature>(one));
      return !kind.peaceful && !kind.dialogue && !is_next && i > 0;
    });
    for (const world::Item& item : reader.state.items_in(rooms[i])) {
      if (const world::ItemKind& kind = reader.state.world.kind(item);
          kind.carry == world::Carry::Never && !kind.scenery && !kind.is_corpse) {
        landmarks.emplace_back(item);
      }
    }
    for (const world::Exit& exit : reader.state.world.room(rooms[i]).exits) {
      if (reader.state.is_visible(exit) && !exit.noun().name.empty()) {
        landmarks.emplace_back(world::ExitRef{rooms[i], exit.direction});
      }
    }
    const bool is_id = typed == world::words_of(reader.state.world.room(rooms[i]).key);
    if ((seen.contains(rooms[i]) || (is_next && is_id)) &&
        !is_small_word(reader.words, typed.back()) &&
        !direction_meant(reader.words, typed.back()) &&
        (is_id || match_words(reader, typed, landmarks, {}, false).has_whole_words())) {
      return i == 0 && !is_id ? Places() : Places{{rooms[i]}, Fit::Described};
    }
  }
  return {};
}

}  // namespace

Match ways_named(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const world::RoomId room = command.hero().room;
  const Words typed = name_words(reader.words, phrase);
  if (typed.empty()) {
    return {};
  }
  std::optional<Direction> direction = direction_meant(reader.words, phrase);
  if (direction ||
      (typed.size() == 1 && (direction = direction_starting(reader.words, typed.front())))) {
    // In "walk down to the river", "down" need not be a way.
    return {{world::ExitRef{room, *direction}},
            is_vertical(*direction) && reader.state.exit(room, *direction) == nullptr
                ? Fit::Described
                : Fit::WholeName};
  }
  Things exits;
  for (const world::Exit& exit : reader.state.world.room(room).exits) {
    if (reader.state.is_visible(exit)) {
      exits.emplace_back(world::ExitRef{room, exit.direction});
    }
  }
  Match found = match(reader, phrase, exits, command.player.it);
  if (found.all || found.has_whole_words()) {
    return found.all ? Match() : found;
  }
  const bool is_path = reader.words.lists("grammar.paths"_msg, typed.back());
  // "The east door" is the way east, whatever else has a door.
  if (is_path && typed.size() == 2 &&
      (direction = direction_in_prose(reader.words, typed.front())) && !is_vertical(*direction) &&
      !sighted(reader, phrase)) {
    return {{world::ExitRef{room, *direction}}, Fit::WholeWords};
  }
  if (const std::optional<world::Trail>& trail = reader.state.room(room).trail;
      trail && trail->until > reader.state.now() && reader.state.is_lit(room) &&
      (reader.words.lists("grammar.trail"_msg, typed.front()) ||
       reader.words.lists("grammar.trail"_msg, typed.back()))) {
    return {{world::ExitRef{room, trail->direction}}, Fit::WholeWords};
  }
  Things secret = exits;
  std::erase_if(secret, [&](const world::Thing& one) {
    return !reader.state.exit(room, std::get<world::ExitRef>(one).direction)->hidden;
  });
  std::erase_if(exits, [](const world::Thing& one) {
    return !is_vertical(std::get<world::ExitRef>(one).direction);
  });
  if (!exits.empty() && reader.words.lists("grammar.stairs"_msg, typed.back())) {
    return {exits, Fit::Plural};
  }
  direction = found.fit > Fit::Partial ? std::nullopt : way_described(reader, phrase);
  if (direction) {
    // Beside "the door", any other word says more.
    return {{world::ExitRef{room, *direction}},
            is_path && typed.size() == 1 ? Fit::Described : Fit::Plural};
  }
  // The room's text was written before that way was found.
  return found.things.empty() && !secret.empty() && is_path ? Match{secret, Fit::Described} : found;
}

Places places_named(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const world::World& world = reader.state.world;
  const std::optional<int> number =
      phrase.starts_with('#') ? whole_number(phrase.substr(1)) : std::nullopt;
  const Words typed = name_words(reader.words, phrase);
  const world::Paths paths = seen_paths(command, true);
  const world::Room& here = world.room(command.hero().room);
  Places best;
  int best_rank = 0;
  std::set<std::string_view> names;
  for (const world::RoomId id :
       std::ssize(typed) <= kMostWordsInName ? paths.rooms() : std::vector<world::RoomId>()) {
    const world::Room& room = world.room(id);
    if (room.number == number) {
      return {{id}, Fit::WholeName};
    }
    // The hero's own room must not hide the next one of its name.
    if (number || (&room != &here && !names.insert(room.name).second)) {
      continue;
    }
    const std::string& own = reader.translated(room.name);
    const Fit fit =
        std::max(fit_of_name(reader.words, phrase, room.name),
                 &own != &room.name ? fit_of_name(reader.words, phrase, own) : Fit::None);
    const bool is_next = std::any_of(here.exits.begin(), here.exits.end(),
                                     [&](const world::Exit& exit) { return exit.to == id; });
    // Of those that fit alike, one next door wins, and the hero's own comes last.
    const int rank = 3 * static_cast<int>(fit) + (&room == &here ? 0 : is_next ? 2 : 1);
    if (fit != Fit::None && rank > best_rank) {
      best = {{}, fit};
      best_rank = rank;
    }
    if (fit != Fit::None && rank == best_rank) {
      best.rooms.push_back(id);
      // The text's own way to "the mill" beats a distant room with "Mill" in its name.
      best.fit = is_next || fit == Fit::WholeName ? fit : Fit::Described;
    }
  }
  if (best.rooms.empty() && !number) {
    const std::optional<Sighted> far = sighted(reader, phrase, command.player.it);
    best = far && paths.reaches(far->where.id)
               ? Places{{far->where.id}, std::min(far->fit, Fit::Plural)}
               : by_landmark(reader, typed, paths.rooms());
  }
  // "The hold of the barge" is the hold.
  if (const auto joint = std::find_if(typed.begin(), typed.end(),
                                      [&](const std::string& word) {
                                        return reader.words.lists("grammar.of"_msg, word) ||
                                               reader.words.lists("grammar.into"_msg, word);
                                      });
      best.rooms.empty() && joint - typed.begin() == 1 && joint + 1 < typed.end() &&
      !is_small_word(reader.words, typed.front())) {
    // But "the edge of the pond" is the pond.
    best = places_named(command, reader.words.lists("grammar.parts"_msg, typed.front())
                                     ? typed.back()
                                     : typed.front());
    best.fit = std::min(best.fit, Fit::Partial);
  }
  // "The mill gate" is a gate.
  return best.rooms.empty() && !number && typed.size() == 2 &&
                 !is_small_word(reader.words, typed.front())
             ? by_landmark(reader, {typed.back()}, paths.rooms())
             : best;
}

Route route_to(const Command& command, world::RoomId room) {
  Route route;
  for (const bool through_locks : {false, true}) {
    for (const world::Exit* exit : route.empty()
                                       ? seen_paths(command, through_locks, room).route_to(room)
                                       : std::deque<const world::Exit*>()) {
      route.push_back(exit->direction);
    }
  }
  return route;
}

bool tell_whereabouts(const Command& command, std::string_view phrase) {
  const Places places = places_named(command, phrase);
  const Route route = places.rooms.size() == 1 && places.fit != Fit::Prefixes
                          ? route_to(command, places.rooms.front())
                          : Route();
  if (!route.empty()) {
    const Reader reader = command.reader();
    command.say("move.route"_msg,
                {{"room", reader.title(reader.state.world.room(places.rooms.front()).name)},
                 {"direction", reader.direction(route.front())}});
  }
  return !route.empty();
}

void set_out(const Command& command, const Route& route, bool may_run) {
  world::order::Go go{
      route.front(), 1, {route.begin() + 1, route.end()}, command.player.preferences.autokey};
  if (may_run && command.state().world.room(command.hero().room).tile &&
      std::ssize(route) <= world::order::kMostSteps &&
      std::count(route.begin(), route.end(), route.front()) == std::ssize(route)) {
    go.steps = static_cast<int>(route.size());
    go.then.clear();
  }
  command.act(std::move(go));
}

bool is_steps(const Catalogue& words, std::string_view text) {
  return !legs_in(words, text).empty();
}

std::string steps_in_digits(const Catalogue& words, std::string_view text) {
  std::string steps;
  for (const std::string& word : world::words_of(text)) {
    if (const std::optional<int> number = listed_number(words, "grammar.numbers"_msg, word)) {
      steps.append(std::to_string(*number)).append(" ");
    } else if (!words.lists("grammar.paces"_msg, word) && !words.lists("grammar.and"_msg, word) &&
               !words.lists("grammar.then"_msg, word) && !words.lists("grammar.to"_msg, word) &&
               !words.lists("grammar.articles"_msg, word)) {
      steps.append(word).append(" ");
    }
  }
  return steps;
}

bool run_steps(const Command& command, std::string_view text) {
  const std::vector<Leg> legs = legs_in(command.words(), text);
  Route route;
  for (const Leg& leg : legs) {
    if (leg.steps < 1 || leg.steps > world::order::kMostSteps) {
      command.say("move.steps"_msg, {{"most", world::order::kMostSteps}});
      return true;
    }
    route.insert(route.end(), static_cast<std::size_t>(leg.steps), leg.direction);
  }
  if (std::ssize(route) > world::order::kLongestRoute) {
    command.say("move.too_far"_msg, {{"most", world::order::kLongestRoute}});
  } else if (!route.empty()) {
    set_out(command, route, true);
  }
  return !legs.empty();
}

}  // namespace mud
