#include "mud/commands/sighted.h"

#include <algorithm>

#include "mud/view/map_view.h"

namespace mud {
namespace {

/// So that a heap of things in view costs little.
constexpr std::size_t kMostSighted = 100;

struct View {
  Things things;
  std::vector<world::Sighting> places;  ///< One for each thing.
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

/// A landmark is made out even in the dark, and its scenery with it.
std::vector<world::Item> items_seen(const world::State& state, world::RoomId room) {
  std::vector<world::Item> items = listed_items(state, room);
  for (const world::Item& item : state.items_lying_in(room)) {
    if (state.world.room(room).tile->landmark && state.world.kind(item).scenery) {
      items.push_back(item);
    }
  }
  return items;
}

View view_of(const Reader& reader) {
  const world::State& state = reader.state;
  if (!state.world.room(state.hero(reader.self).room).tile) {
    return {};
  }
  std::vector<world::Sighting> seen = sight_of(state, reader.self);
  std::erase_if(seen, [&](const world::Sighting& one) {
    const world::Exit* door = world::find_in(state.world.tile_doors, one.id);
    return (one.east == 0 && one.south == 0) || !state.world.rooms.contains(one.id) ||
           !state.world.room(one.id).tile || (door != nullptr && !state.is_visible(*door));
  });
  std::stable_sort(seen.begin(), seen.end(), world::is_nearer);
  View view;
  for (const world::Sighting& one : seen) {
    Things things = as_things(state.creatures_in(one.id));
    for (const Group& group : grouped(as_things(items_seen(state, one.id)))) {
      things.push_back(group.first);
    }
    if (state.world.tile_doors.contains(one.id)) {
      add_ways_onto(state, one, things);
    }
    things.resize(std::min(things.size(), kMostSighted - view.things.size()));
    view.things.insert(view.things.end(), things.begin(), things.end());
    view.places.resize(view.things.size(), one);
  }
  return view;
}

}  // namespace

Things things_in_sight(const Reader& reader) { return view_of(reader).things; }

std::optional<Sighted> sighted(const Reader& reader, std::string_view phrase) {
  const View view = view_of(reader);
  const Match found = match(reader, phrase, view.things);
  if (found.all || found.things.empty() || found.fit == Fit::Prefixes ||
      direction_meant(reader.words, phrase)) {
    return std::nullopt;
  }
  const auto at = std::find(view.things.begin(), view.things.end(), found.things.front());
  return Sighted{*at, view.places.at(static_cast<std::size_t>(at - view.things.begin()))};
}

}  // namespace mud
