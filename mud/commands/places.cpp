#include "mud/commands/places.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>

#include "mud/commands/sighted.h"
#include "world/play/paths.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// Of the nearest rooms, only so many have their contents looked through.
constexpr std::size_t kMostRoomsSearched = 200;

/// What a route goes round.
enum class Care : std::uint8_t { LocksAndFoes, Locks, None };

/// On tiles there is often room to pass.
bool has_foe(const world::State& state, world::RoomId room) {
  const std::vector<world::Creature> creatures =
      state.world.room(room).tile ? state.creatures_in(room) : std::vector<world::Creature>();
  return std::any_of(creatures.begin(), creatures.end(),
                     [&](world::Creature one) { return state.world.kind(one).aggressive; });
}

world::Paths seen_paths(const Command& command, Care care, world::RoomId goal = {},
                        int steps = world::order::kLongestRoute) {
  const world::State state = command.state();
  const world::RoomId here = command.hero().room;
  const std::set<world::RoomId>& seen = state.story(command.player.id).seen;
  const auto passes = [&](const world::State& /*state*/, const world::Exit& exit) {
    const bool is_next = state.world.room(here).exit(exit.direction) == &exit;
    return state.is_visible(exit) && (is_next || seen.contains(exit.to)) &&
           (care == Care::None || !state.is_locked(exit)) &&
           (care != Care::LocksAndFoes || exit.to == goal || !has_foe(state, exit.to));
  };
  return {state, {here}, steps, passes, goal};
}

class PlaceFinder {
 public:
  PlaceFinder(const Command& command, int steps)
      : command_(command), paths_(seen_paths(command, Care::None, {}, steps)) {
    std::set<std::string_view> names;
    // The hero's own room must not hide the next one of its name.
    std::copy_if(rooms_.begin(), rooms_.end(), std::back_inserter(named_rooms_),
                 [&](world::RoomId id) {
                   return &world_.room(id) == &here_ || names.insert(world_.room(id).name).second;
                 });
  }

  [[nodiscard]] Places find(std::string_view phrase) const {
    if (const std::optional<int> number =
            phrase.starts_with('#') ? whole_number(phrase.substr(1)) : std::nullopt) {
      const auto found = std::find_if(rooms_.begin(), rooms_.end(), [&](world::RoomId id) {
        return world_.room(id).number == number;
      });
      return found != rooms_.end() ? Places{{*found}, Fit::WholeName} : Places();
    }
    const Words typed = name_words(words_, phrase);
    if (typed.empty() || std::ssize(typed) > kMostWordsInName) {
      return {};
    }
    Places best = by_name(phrase);
    if (best.rooms.empty() && typed.size() == 1 &&
        words_.lists("grammar.home"_msg, typed.front()) && paths_.reaches(world_.start)) {
      return {{world_.start}, Fit::Described};
    }
    // "The cellarer" is a man before it is the start of "The Cellarer's Snug".
    if (best.rooms.empty() || best.fit == Fit::Prefixes) {
      const Places other = by_contents(phrase, typed);
      best = other.rooms.empty() ? best : other;
    }
    return best.rooms.empty() ? by_part(typed) : best;
  }

 private:
  [[nodiscard]] bool is_next(world::RoomId id) const {
    return std::any_of(here_.exits.begin(), here_.exits.end(),
                       [&](const world::Exit& exit) { return exit.to == id; });
  }

  [[nodiscard]] Places by_name(std::string_view phrase) const {
    Places best;
    int best_rank = 0;
    for (const world::RoomId id : named_rooms_) {
      const world::Room& room = world_.room(id);
      const std::string& own = reader_.translated(room.name);
      const Fit fit = std::max(fit_of_name(words_, phrase, room.name),
                               &own != &room.name ? fit_of_name(words_, phrase, own) : Fit::None);
      // Of those that fit alike, one next door wins, and then the hero's own.
      const int rank = 3 * static_cast<int>(fit) + (&room == &here_ ? 1 : is_next(id) ? 2 : 0);
      if (fit != Fit::None && rank > best_rank) {
        best = {{}, fit};
        best_rank = rank;
      }
      if (fit != Fit::None && rank == best_rank) {
        best.rooms.push_back(id);
        // The text's own way to "the mill" beats a distant room with "Mill" in its name.
        best.fit =
            is_next(id) || fit == Fit::WholeName || fit == Fit::Prefixes ? fit : Fit::Described;
      }
    }
    return best;
  }

  [[nodiscard]] Places by_contents(std::string_view phrase, Words typed) const {
    if (const std::optional<Sighted> far = sighted(reader_, phrase, command_.player.it);
        far && paths_.reaches(far->where.id)) {
      return {{far->where.id}, std::min(far->fit, Fit::Plural)};
    }
    if (typed.size() > 1 && words_.lists("grammar.premises"_msg, typed.back())) {
      typed.pop_back();
    }
    return by_landmark(typed);
  }

  /// "The hold of the barge" is the hold, "the edge of the pond" the pond, and "the mill gate" a
  /// gate.
  [[nodiscard]] Places by_part(const Words& typed) const {
    if (typed.size() < 2 || is_small_word(words_, typed.front())) {
      return {};
    }

    const bool has_joint = typed.size() > 2 && (words_.lists("grammar.of"_msg, typed[1]) ||
                                                words_.lists("grammar.into"_msg, typed[1]));
    Places best = has_joint ? find(words_.lists("grammar.parts"_msg, typed.front()) ? typed.back()
                                                                                    : typed.front())
                  : typed.size() == 2 ? by_landmark({typed.back()})
                                      : Places();
    best.fit = std::min(best.fit, Fit::Partial);
    return best;
  }

  /// Whether the words are for a creature in this room, alive or dead.
  [[nodiscard]] bool is_here(const Words& typed) const {
    const world::RoomId room = command_.hero().room;
    Things bodies = as_things(reader_.state.items_in(room));
    std::erase_if(bodies, [&](const world::Thing& one) { return !is_corpse(reader_.state, one); });
    return match_words(reader_, typed, as_things(reader_.state.creatures_in(room)), {}, false)
               .has_whole_words() ||
           !match(reader_, typed.back(), bodies).things.empty();
  }

  /// A mere foe counts only next door.
  [[nodiscard]] Things landmarks_of(world::RoomId id, bool is_scenery) const {
    Things landmarks;
    const bool is_made_out =
        reader_.state.is_lit(id) || (world_.room(id).tile && world_.room(id).tile->landmark);
    for (const world::Item& item :
         is_made_out ? reader_.state.items_lying_in(id) : std::vector<world::Item>()) {
      if (const world::ItemKind& kind = world_.kind(item);
          kind.carry == world::Carry::Never && kind.scenery == is_scenery && !kind.is_corpse) {
        landmarks.emplace_back(item);
      }
    }
    if (is_scenery) {
      return landmarks;
    }
    for (const world::Creature& creature : reader_.state.creatures_in(id)) {
      if (const world::CreatureKind& kind = world_.kind(creature);
          kind.peaceful || kind.dialogue || is_next(id)) {
        landmarks.emplace_back(creature);
      }
    }
    for (const world::Exit& exit : world_.room(id).exits) {
      if (reader_.state.is_visible(exit) && !exit.noun().name.empty()) {
        landmarks.emplace_back(world::ExitRef{id, exit.direction});
      }
    }
    return landmarks;
  }

  /// The nearest other room that has a door, a fixture or a creature of that name, or failing
  /// those some scenery. A room's id counts too, since it is often the plain word: "inn".
  [[nodiscard]] Places by_landmark(const Words& typed) const {
    if (is_small_word(words_, typed.back()) || direction_meant(words_, typed.back()) ||
        is_here(typed)) {
      return {};
    }
    const std::set<world::RoomId>& seen = reader_.state.story(reader_.self).seen;
    for (const bool is_scenery : {false, true}) {
      for (std::size_t i = 0; i < std::min(rooms_.size(), kMostRoomsSearched); ++i) {
        const world::RoomId id = rooms_[i];
        if (!is_scenery && typed.size() == 1 && typed.front() == world_.room(id).key) {
          return {{id}, Fit::Described};
        }
        const Match found =
            seen.contains(id) ? match_words(reader_, typed, landmarks_of(id, is_scenery), {}, false)
                              : Match();
        if (found.has_whole_words() &&
            !only_qualifies(reader_, typed.back(), found.things.front())) {
          return i == 0 ? Places() : Places{{id}, Fit::Described};
        }
      }
    }
    return {};
  }

  const Command& command_;
  const Reader reader_ = command_.reader();
  const Catalogue& words_ = reader_.words;
  const world::World& world_ = reader_.state.world;
  const world::Room& here_ = world_.room(command_.hero().room);
  const world::Paths paths_;
  const std::vector<world::RoomId> rooms_ = paths_.rooms();
  std::vector<world::RoomId> named_rooms_;  ///< The nearest of each name.
};

}  // namespace

PlaceSearch search_for_places(const Command& command) {
  return std::bind_front(&PlaceFinder::find,
                         std::make_shared<const PlaceFinder>(command, world::order::kLongestRoute));
}

Places places_named(const Command& command, std::string_view phrase, int steps) {
  return PlaceFinder(command, steps).find(phrase);
}

Route route_to(const Command& command, world::RoomId room) {
  Route route;
  for (const Care care : {Care::LocksAndFoes, Care::Locks, Care::None}) {
    for (const world::Exit* exit : route.empty() ? seen_paths(command, care, room).route_to(room)
                                                 : std::deque<const world::Exit*>()) {
      route.push_back(exit->direction);
    }
  }
  return route;
}

bool tell_whereabouts(const Command& command, const Places& places) {
  const Route route =
      places.rooms.size() == 1 && places.fit != Fit::Prefixes && places.fit != Fit::Partial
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

Route route_towards(const Command& command, world::Direction direction) {
  const world::World& world = command.state().world;
  const std::optional<world::Tile>& start = world.room(command.hero().room).tile;
  const world::DirectionWords& way = world::kDirections.at(static_cast<std::size_t>(direction));
  world::RoomId goal = command.hero().room;
  int furthest = 0;
  const world::Paths paths = seen_paths(command, Care::Locks);
  for (const world::RoomId id : paths.rooms()) {
    const std::optional<world::Tile>& tile = world.room(id).tile;
    if (const int along = start && tile && tile->level == start->level
                              ? (tile->x - start->x) * way.east + (tile->y - start->y) * way.south
                              : 0;
        along > furthest) {
      goal = id;
      furthest = along;
    }
  }
  return route_to(command, goal);
}

Route route_by_stairs(const Command& command, world::Direction way) {
  constexpr int kFurthest = 12;
  const world::State state = command.state();
  if (!state.world.room(command.hero().room).tile) {
    return {};
  }
  const world::Paths paths = seen_paths(command, Care::None, {}, kFurthest);
  for (const world::RoomId id : paths.rooms()) {
    if (const world::Exit* exit = state.exit(id, way);
        exit != nullptr && state.is_visible(*exit) && state.world.room(id).tile) {
      Route route = route_to(command, id);
      route.push_back(way);
      return route;
    }
  }
  return {};
}

}  // namespace mud
