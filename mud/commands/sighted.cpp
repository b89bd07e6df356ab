#include "mud/commands/sighted.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "mud/view/map_view.h"
#include "world/model/contains.h"

namespace mud {
namespace {

/// So that a heap of things in view costs little.
constexpr std::size_t kMostSighted = 100;

struct View {
  Things things;
  std::vector<world::Sighting> places;  ///< One for each thing.
  std::size_t live = 0;                 ///< So many are in view now, and the rest are remembered.
};

/// A door is named by the way onto its tile from the hero's side, so "the east door" lies east.
void add_ways_onto(const world::State& state, const world::Sighting& door, Things& things) {
  for (const world::Exit& out : state.world.room(door.id).exits) {
    for (const world::DirectionWords& way : world::kDirections) {
      if (const world::Exit* back = state.exit(out.to, way.direction);
          back != nullptr && back->to == door.id &&
          way.east * door.east + way.south * door.south >= 0) {
        things.emplace_back(world::ExitRef{out.to, way.direction});
      }
    }
  }
}

/// A landmark is made out even in the dark, and its scenery with it. So is a corpse.
std::vector<world::Item> items_seen(const world::State& state, world::RoomId room) {
  std::vector<world::Item> items = listed_items(state, room);
  for (const world::Item& item : state.items_lying_in(room)) {
    if (is_corpse(state, item) ||
        (state.world.kind(item).scenery && state.world.room(room).tile->landmark)) {
      items.push_back(item);
    }
  }
  return items;
}

/// The tiles nearby that have been seen, but are not in view now. The nearest come first.
std::vector<world::Sighting> remembered(const world::State& state, world::HeroId id,
                                        const std::set<world::RoomId>& live) {
  constexpr int kReach = 7;
  const world::Tile& tile = *state.world.room(state.hero(id).room).tile;
  const world::Level& level = state.world.levels.at(tile.level);
  std::vector<world::Sighting> tiles;
  for (int south = -kReach; south <= kReach; ++south) {
    for (int east = -kReach; east <= kReach; ++east) {
      if (const world::RoomId room = level.at(tile.x + east, tile.y + south).id;
          state.story(id).seen.contains(room) && !live.contains(room)) {
        tiles.push_back({room, east, south});
      }
    }
  }
  std::stable_sort(tiles.begin(), tiles.end(), world::is_nearer);
  return tiles;
}

View view_of(const Reader& reader) {
  const world::State& state = reader.state;
  if (!state.world.room(state.hero(reader.self).room).tile) {
    return {};
  }
  std::vector<world::Sighting> seen = sight_of(state, reader.self);
  std::stable_sort(seen.begin(), seen.end(), world::is_nearer);
  const std::set<world::RoomId> live = ids_of(seen);
  const std::vector<world::Sighting> recalled = remembered(state, reader.self, live);
  seen.insert(seen.end(), recalled.begin(), recalled.end());
  std::erase_if(seen, [&](const world::Sighting& one) {
    const world::Exit* door = world::find_in(state.world.tile_doors, one.id);
    return (one.east == 0 && one.south == 0 && door == nullptr) ||
           !state.world.rooms.contains(one.id) || !state.world.room(one.id).tile ||
           (door != nullptr && !state.is_visible(*door));
  });
  View view;
  for (const world::Sighting& one : seen) {
    const bool is_here = one.east == 0 && one.south == 0;
    Things things =
        is_here || !live.contains(one.id) ? Things() : as_things(state.creatures_in(one.id));
    for (const Group& group : grouped(is_here ? Things() : as_things(items_seen(state, one.id)))) {
      things.push_back(group.first);
    }
    if (state.world.tile_doors.contains(one.id)) {
      add_ways_onto(state, one, things);
    }
    things.resize(std::min(things.size(), kMostSighted - view.things.size()));
    view.things.insert(view.things.end(), things.begin(), things.end());
    view.places.resize(view.things.size(), one);
    view.live = live.contains(one.id) ? view.things.size() : view.live;
  }
  return view;
}

/// Turns "the door to the east" and "the eastern door" into "door" and a direction.
std::pair<std::string, std::optional<world::Direction>> without_bearing(const Catalogue& words,
                                                                        std::string_view phrase) {
  Words typed = name_words(words, phrase);
  for (auto word = typed.begin(); word != typed.end(); ++word) {
    if (const std::optional<world::Direction> way = direction_in_prose(words, *word);
        way && word->size() > 2 && !is_vertical(*way)) {
      const bool has_preposition = word != typed.begin() && is_small_word(words, *(word - 1));
      const bool has_side = has_preposition && word + 2 == typed.end();
      typed.erase(word - (has_preposition ? 1 : 0), word + (has_side ? 2 : 1));
      std::string name;
      for (const std::string& one : typed) {
        name.append(one).append(" ");
      }
      return {name, way};
    }
  }
  return {std::string(phrase), std::nullopt};
}

/// 1 for a place that lies about that way, and 0 or less for one that does not lie that way at all.
double straightness(world::Direction direction, const world::Sighting& place) {
  constexpr double kNearEnough = 0.85;
  if (place.east == 0 && place.south == 0) {
    return 0;
  }
  const world::DirectionWords& way = world::kDirections.at(static_cast<std::size_t>(direction));
  const double cosine = (way.east * place.east + way.south * place.south) /
                        (std::hypot(way.east, way.south) * std::hypot(place.east, place.south));
  return cosine > kNearEnough ? 1 : cosine;
}

}  // namespace

Things things_in_sight(const Reader& reader) { return view_of(reader).things; }

std::optional<Sighted> sighted(const Reader& reader, std::string_view phrase,
                               const world::Thing& it) {
  const View view = view_of(reader);
  if (view.things.empty() || direction_meant(reader.words, phrase)) {
    return std::nullopt;
  }
  const auto [name, way] = without_bearing(reader.words, phrase);
  const Match found = match(reader, name, view.things, it);
  const bool is_far = has_listed_word(reader.words, "grammar.far"_msg, phrase);
  std::optional<Sighted> best;
  double straightest = 0;
  for (std::size_t i = 0; i < view.things.size() && !found.all && found.fit != Fit::Prefixes; ++i) {
    if (const double how = way ? straightness(*way, view.places[i]) : 1;
        (how > straightest || (is_far && best && how == straightest && i < view.live)) &&
        world::contains(found.things, view.things[i])) {
      best = {view.things[i], view.places[i], found.fit};
      straightest = how;
    }
  }
  return best;
}

}  // namespace mud
