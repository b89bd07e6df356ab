#include "mud/view/scan.h"

#include "world/play/sight.h"

namespace mud {

namespace {

Text who_is_in(const Reader& reader, world::RoomId room) {
  const world::State& state = reader.state;
  if (!state.world.rooms.contains(room) || !state.is_lit(room)) {
    return {};
  }
  std::vector<Text> names;
  std::size_t total = state.count_heroes_seen_in(room);
  for (const Group& group : grouped(as_things(state.creatures_in(room)))) {
    names.push_back(counted(reader.words, reader.name(group.first), group.count));
    ++total;
  }
  for (const world::HeroId id : state.heroes_seen_in(room, Reader::kMostNamed)) {
    names.push_back(reader.name(id));
  }
  return reader.crowd(std::move(names), total);
}

}  // namespace

Text describe_scan(const Reader& reader) {
  const world::RoomId here = reader.state.hero(reader.self).room;
  if (!reader.state.is_lit(here)) {
    return reader.words.say("room.dark"_msg);
  }
  Text text;
  const auto add = [&](world::RoomId room, const auto& bearing) {
    if (const Text who = room != here ? who_is_in(reader, room) : Text(); !who.empty()) {
      text.add_line(reader.words.say("scan.entry"_msg, {{"bearing", bearing()}, {"who", who}}));
    }
  };
  for (const world::Sighting& sighting : sight_of(reader.state, reader.self)) {
    add(sighting.id, [&] { return reader.bearing(sighting.east, sighting.south); });
  }
  for (const world::Direction way : {world::Direction::Up, world::Direction::Down}) {
    if (const world::Exit* exit = reader.state.exit(here, way);
        exit != nullptr && reader.state.open_state(*exit) == world::OpenState::Open) {
      add(exit->to, [&] { return reader.direction(way, "name"); });
    }
  }
  return text.empty() ? reader.words.say("scan.nobody"_msg) : text;
}

}  // namespace mud
