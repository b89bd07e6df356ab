#include "mud/features/gmcp/map.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "mud/view/map_view.h"
#include "world/play/sight.h"

namespace mud {
namespace {

using world::RoomId;
using world::Terrain;

constexpr std::size_t kMostRoomsMapped = 120;
/// Rooms do not list their entrances, so those are looked for among this many remembered places.
constexpr std::size_t kMostPlacesSearched = 1000;
// These reach as far as the longest sight that a level can have.
constexpr int kTilesMappedAcross = 33;
constexpr int kTilesMappedDown = 25;

/// What one hero knows of the world.
class Knowledge {
 public:
  explicit Knowledge(const Reader& reader) : seen_(reader.state.story(reader.self).seen) {
    for (const world::Sighting& sighting : sight_of(reader.state, reader.self)) {
      in_view_.insert(sighting.id);
    }
  }

  [[nodiscard]] bool sees(RoomId id) const { return in_view_.contains(id); }
  [[nodiscard]] bool knows(RoomId id) const { return sees(id) || seen_.contains(id); }

 private:
  const std::set<RoomId>& seen_;
  std::unordered_set<RoomId> in_view_;
};

std::string marks_in(const Reader& reader, RoomId id) {
  const Occupants occupants = occupants_of(reader, id);
  return std::string(occupants.foe ? "!" : "") + (occupants.someone ? "&" : "") +
         (occupants.thing ? "*" : "");
}

/// For a room, the remembered rooms that lead to it.
std::multimap<RoomId, RoomId> remembered_entrances(const Reader& reader,
                                                   const std::unordered_set<RoomId>& except) {
  const world::State& state = reader.state;
  std::multimap<RoomId, RoomId> entrances;
  const auto add_exits_of = [&](RoomId id) {
    const world::Room* room = except.contains(id) ? nullptr : world::find_in(state.world.rooms, id);
    if (room == nullptr || room->tile) {
      return;
    }
    for (const world::Exit& exit : room->exits) {
      if (state.is_visible(exit)) {
        entrances.emplace(exit.to, id);
      }
    }
  };
  const std::set<RoomId>& seen = state.story(reader.self).seen;
  if (const RoomId last = state.hero(reader.self).came_from; seen.contains(last)) {
    add_exits_of(last);
  }
  std::size_t searched = 0;
  for (auto id = seen.begin(); id != seen.end() && searched < kMostPlacesSearched; ++id) {
    add_exits_of(*id);
    ++searched;
  }
  return entrances;
}

/// The known rooms that exits join to the hero's: first those that can be walked to, nearest first,
/// and then those left behind by a one-way exit. A tile is as far as it goes.
std::vector<RoomId> rooms_to_map(const Reader& reader, const Knowledge& knowledge) {
  const world::State& state = reader.state;
  std::vector<RoomId> rooms{state.hero(reader.self).room};
  std::unordered_set<RoomId> listed{rooms.front()};
  const auto add = [&](RoomId id) {
    if (rooms.size() < kMostRoomsMapped && !listed.contains(id) && knowledge.knows(id)) {
      listed.insert(id);
      rooms.push_back(id);
    }
  };
  std::size_t followed = 0;
  const auto follow_exits = [&] {
    for (; followed < rooms.size(); ++followed) {
      const world::Room& room = state.world.room(rooms[followed]);
      for (const world::Exit& exit : room.exits) {
        if (!room.tile && state.is_visible(exit)) {
          add(exit.to);
        }
      }
    }
  };
  follow_exits();
  if (rooms.size() == kMostRoomsMapped) {
    return rooms;
  }
  const std::multimap<RoomId, RoomId> entrances = remembered_entrances(reader, listed);
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    for (auto [from, end] = entrances.equal_range(rooms[i]); from != end; ++from) {
      add(from->second);
    }
    follow_exits();
  }
  return rooms;
}

void write_mapped_room(const Reader& reader, const Knowledge& knowledge, RoomId id,
                       Message& message) {
  const world::State& state = reader.state;
  const world::Room& room = state.world.room(id);
  message.object().number("num", room.number).text("name", reader.title(room.name));
  if (room.tile) {
    message.flag("tile", true);
  }
  if (knowledge.sees(id)) {
    message.text("marks", marks_in(reader, id));
  }
  std::vector<const world::Exit*> shut;
  message.object("exits");
  for (const world::Exit& exit : room.exits) {
    const world::Room& beyond = state.world.room(exit.to);
    if (state.is_visible(exit) && !(room.tile && beyond.tile)) {
      message.number(short_name(exit.direction),
                     knowledge.knows(exit.to) && exit.play().empty() ? beyond.number : 0);
      if (state.open_state(exit) != world::OpenState::Open) {
        shut.push_back(&exit);
      }
    }
  }
  message.end().object("doors");
  // A lock cannot be seen from another room.
  const bool is_own = id == state.hero(reader.self).room;
  for (const world::Exit* exit : shut) {
    message.text(short_name(exit->direction),
                 is_own && state.is_locked(*exit) ? "locked" : "closed");
  }
  message.end().end();
}

/// A known cell of a level.
struct MappedCell {
  world::Cell cell;
  int x = 0;
  int y = 0;
};

/// Row by row. The window slides in from an edge of the level, so that none of it is wasted.
std::vector<MappedCell> cells_to_map(const world::Level& level, const world::Tile& own,
                                     const Knowledge& knowledge) {
  const auto first = [](int middle, int span, int size) {
    return std::max(0, std::min(middle - span / 2, size - span));
  };
  const int left = first(own.x, kTilesMappedAcross, level.width);
  const int top = first(own.y, kTilesMappedDown, level.height);
  std::vector<MappedCell> cells;
  for (int y = top; y < top + kTilesMappedDown; ++y) {
    for (int x = left; x < left + kTilesMappedAcross; ++x) {
      const world::Cell cell = level.at(x, y);
      if (cell.terrain != Terrain::Rock && knowledge.knows(cell.id)) {
        cells.push_back({cell, x, y});
      }
    }
  }
  return cells;
}

char plain_mark(Terrain terrain) {
  return std::string_view(" #.~:+").at(static_cast<std::size_t>(terrain));
}

/// A hidden door is a wall, and a door is known to be open only while it is in view.
char ground_of(const world::State& state, const world::Cell& cell, bool in_view) {
  const Terrain look = looks_like(state, cell);
  if (cell.terrain == Terrain::Door && look == Terrain::Floor) {
    return in_view ? '/' : '+';
  }
  return plain_mark(look);
}

/// The exits that do not lead to the next tile, such as stairs.
std::vector<std::string_view> links_of(const world::State& state, const world::Room& room) {
  const world::Level& level = state.world.levels.at(room.tile->level);
  std::vector<std::string_view> links;
  for (const world::Exit& exit : room.exits) {
    const world::DirectionWords& way =
        world::kDirections.at(static_cast<std::size_t>(exit.direction));
    if (state.is_visible(exit) &&
        exit.to != level.at(room.tile->x + way.east, room.tile->y + way.south).id) {
      links.push_back(way.abbreviation);
    }
  }
  return links;
}

void write_mapped_tile(const Reader& reader, const Knowledge& knowledge, const MappedCell& mapped,
                       Message& message) {
  const world::State& state = reader.state;
  const world::Cell& cell = mapped.cell;
  const world::Tile& own = *state.world.room(state.hero(reader.self).room).tile;
  const char ground = ground_of(state, cell, knowledge.sees(cell.id));
  message.object().number("x", mapped.x - own.x).number("y", mapped.y - own.y);
  message.text("ground", std::string(1, ground));
  if (knowledge.sees(cell.id)) {
    message.text("marks", marks_in(reader, cell.id));
  }
  if (cell.terrain == Terrain::Door && ground == '#') {
    message.end();
    return;
  }
  // The mark of stairs would give away a hidden link, so `links` tells of them instead.
  const bool has_letter =
      cell.mark != plain_mark(cell.terrain) && cell.mark != '<' && cell.mark != '>';
  if (has_letter) {
    message.text("letter", std::string(1, cell.mark));
  }
  if (const world::Room* room = world::find_in(state.world.rooms, cell.id)) {
    message.number("num", room->number);
    const std::vector<std::string_view> links = links_of(state, *room);
    if (has_letter || !links.empty()) {
      message.text("name", reader.title(room->name)).array("links");
      for (const std::string_view link : links) {
        message.text({}, link);
      }
      message.end();
    }
  }
  message.end();
}

}  // namespace

void write_map(const Viewpoint& view, Message& message) {
  const Reader& reader = view.reader;
  const world::World& world = reader.state.world;
  const world::Room& own = world.room(reader.state.hero(reader.self).room);
  const Knowledge knowledge(reader);
  message.number("here", own.number);
  if (own.tile) {
    message.array("tiles");
    for (const MappedCell& mapped :
         cells_to_map(world.levels.at(own.tile->level), *own.tile, knowledge)) {
      write_mapped_tile(reader, knowledge, mapped, message);
    }
    return;
  }
  message.array("rooms");
  for (const RoomId id : rooms_to_map(reader, knowledge)) {
    write_mapped_room(reader, knowledge, id, message);
  }
}

}  // namespace mud
