#include "mud/commands/ways.h"

#include <algorithm>
#include <cstdint>

#include "mud/commands/mentions.h"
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

/// The ways up and down; or on tiles, whichever has the nearest stairs.
Things stairs_of(const Command& command) {
  const world::RoomId room = command.hero().room;
  Things stairs;
  std::size_t nearest = SIZE_MAX;
  for (const Direction way : {Direction::Up, Direction::Down}) {
    const world::Exit* exit = command.state().exit(room, way);
    const std::size_t steps = exit != nullptr && command.state().is_visible(*exit)
                                  ? 1
                                  : route_by_stairs(command, way).size();
    if (steps > 0 && steps <= nearest) {
      stairs.resize(steps == 1 && nearest == 1 ? stairs.size() : 0);
      stairs.emplace_back(world::ExitRef{room, way});
      nearest = steps;
    }
  }
  return stairs;
}

/// "The stairs" are not the stair door, which may be what is `named` among the exits.
Match stairs_named(const Command& command, const Words& typed, const Match& named) {
  const Catalogue& words = command.words();
  const bool is_settled = named.fit == Fit::WholeName ||
                          (!named.things.empty() &&
                           is_vertical(std::get<world::ExitRef>(named.things.front()).direction));
  if (is_settled || !words.lists("grammar.stairs"_msg, typed.back()) ||
      std::any_of(typed.begin(), typed.end(),
                  [&](const std::string& word) { return is_small_word(words, word); })) {
    return {};
  }
  return {stairs_of(command), typed.size() == 1 ? Fit::WholeWords : Fit::Described};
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
  if (Match stairs = stairs_named(command, typed, found); !stairs.things.empty()) {
    return stairs;
  }
  if (found.all || found.has_whole_words()) {
    return found.all ? Match() : found;
  }
  const bool is_path = reader.words.lists("grammar.paths"_msg, typed.back());
  // "The east door" is the way east, whatever else has a door.
  if (is_path && typed.size() == 2 &&
      (direction = direction_in_prose(reader.words, typed.front())) && !is_vertical(*direction)) {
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
  // On tiles, one step says little about where the text's directions lead.
  direction = found.fit > Fit::Partial || reader.state.world.room(room).tile
                  ? std::nullopt
                  : way_described(reader, phrase);
  if (direction) {
    // Beside "the door", any other word says more.
    return {{world::ExitRef{room, *direction}},
            is_path && typed.size() == 1 ? Fit::Described : Fit::Plural};
  }
  // The room's text was written before that way was found.
  return found.things.empty() && !secret.empty() && is_path ? Match{secret, Fit::Described} : found;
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
