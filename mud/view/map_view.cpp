#include "mud/view/map_view.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "mud/view/layout.h"
#include "world/play/roaming.h"
#include "world/play/sight.h"
#include "world/play/split.h"

namespace mud {

namespace {

using world::RoomId;
using world::Sighting;
using world::Terrain;

constexpr std::size_t kMostInSight = 8;

/// A sparse grid of styled characters.
class Canvas {
 public:
  void put(int column, int row, char character, Style style = Style::Plain) {
    rows_[row][column] = {character, style};
  }
  [[nodiscard]] bool has(int column, int row) const {
    return rows_.contains(row) && rows_.at(row).contains(column);
  }

  [[nodiscard]] Text text() const {
    int left = 0;
    for (const auto& [row, cells] : rows_) {
      left = std::min(left, cells.begin()->first);
    }
    Text all;
    for (const auto& [row, cells] : rows_) {
      // Wrapping caps an indent at half the width, so each row starts with a border.
      Text line = Text::literal("|").styled(Style::Faint);
      int next = left - 1;
      for (const auto& [column, cell] : cells) {
        const Text mark = Text::literal(std::string(1, cell.first));
        line += Text::literal(
            std::string(static_cast<std::size_t>(column - std::exchange(next, column + 1)), ' '));
        line += cell.second == Style::Plain ? mark : mark.styled(cell.second);
      }
      all.add_line(line);
    }
    return all;
  }

 private:
  std::map<int, std::map<int, std::pair<char, Style>>> rows_;
};

/// A guard who can be attacked, but never strikes first, is no foe until then.
bool is_foe(const world::State& state, RoomId room, world::Creature creature) {
  const std::optional<world::Fight>& fight = state.room(room).fight;
  return state.world.kind(creature).aggressive || is_hostile(state, room, creature) ||
         (fight && find_fighter(*fight, creature) != nullptr);
}

/// The map symbol for what is in a visible room; '\0' if it is empty.
std::pair<char, Style> occupant(const Reader& reader, RoomId room) {
  if (room == reader.state.hero(reader.self).room) {
    return {'@', Style::Player};
  }
  const Occupants occupants = occupants_of(reader, room);
  if (occupants.foe) {
    return {'!', Style::Warning};
  }
  if (occupants.someone) {
    return {'&', Style::Creature};
  }
  return {occupants.thing ? '*' : '\0', Style::Item};
}

/// The symbol for a room that is out of sight: only the members of a split party show there.
std::pair<char, Style> distant_member(const world::State& state, RoomId room) {
  return {is_split(state) && state.count_heroes_seen_in(room) > 0 ? '&' : '\0', Style::Creature};
}

char terrain_mark(const world::State& state, const world::Cell& cell, bool live) {
  const Terrain look = looks_like(state, cell);
  if (cell.terrain == Terrain::Door && look == Terrain::Wall) {
    return '#';
  }
  if (cell.terrain == Terrain::Door) {
    return look == Terrain::Floor && live ? '/' : '+';
  }
  return cell.mark == '.' && !live ? ',' : cell.mark;
}

Text draw_tiles(const Reader& reader, const world::Tile& tile, int across, int down) {
  const world::State& state = reader.state;
  const world::Level& level = state.world.levels.at(tile.level);
  const std::set<RoomId> in_sight = ids_of(sight_of(state, reader.self));
  Canvas canvas;
  for (int south = -down; south <= down; ++south) {
    for (int east = -across; east <= across; ++east) {
      const world::Cell cell = level.at(tile.x + east, tile.y + south);
      const bool live = in_sight.contains(cell.id);
      if (const auto [mark, style] = live ? occupant(reader, cell.id) : std::pair<char, Style>();
          mark != '\0') {
        canvas.put(2 * east, south, mark, style);
      } else if (live || state.story(reader.self).seen.contains(cell.id)) {
        canvas.put(2 * east, south, terrain_mark(state, cell, live),
                   live ? Style::Plain : Style::Faint);
      }
    }
  }
  return canvas.text();
}

char stairs_mark(const world::State& state, RoomId room) {
  const bool up = state.exit(room, world::Direction::Up) != nullptr;
  if (state.exit(room, world::Direction::Down) != nullptr) {
    return up ? '=' : '>';
  }
  return up ? '<' : ' ';
}

char link_mark(const world::DirectionWords& way) {
  if (way.east == 0 || way.south == 0) {
    return way.east == 0 ? '|' : '-';
  }
  return way.east == way.south ? '\\' : '/';
}

void mark_false_links(const world::State& state, const std::map<std::pair<int, int>, RoomId>& rooms,
                      Canvas& canvas) {
  for (const auto& [cell, room] : rooms) {
    for (const world::DirectionWords& way : world::kDirections) {
      const world::Exit* exit = state.exit(room, way.direction);
      const RoomId* beside =
          world::find_in(rooms, {cell.first + way.east, cell.second + way.south});
      if (exit != nullptr && beside != nullptr && *beside != room && *beside != exit->to) {
        canvas.put(4 * cell.first + 2 * way.east, 2 * cell.second + way.south, '?', Style::Faint);
      }
    }
  }
}

/// Lays out rooms outwards from the reader by their exits. A room whose cell is taken is left out,
/// and an exit that points at a room to which it does not lead is drawn as '?'.
Text draw_rooms(const Reader& reader, int across, int down) {
  const world::State& state = reader.state;
  const std::set<RoomId> in_sight = ids_of(sight_of(state, reader.self));
  std::vector<Sighting> placed{{state.hero(reader.self).room, 0, 0}};
  std::set<RoomId> ids{placed.front().id};
  std::map<std::pair<int, int>, RoomId> taken{{{0, 0}, placed.front().id}};
  Canvas canvas;
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t i = 0; i < placed.size(); ++i) {
    const auto [room, east, south] = placed[i];
    const bool live = in_sight.contains(room);
    const Style style = live ? Style::Plain : Style::Faint;
    const auto [mark, mark_style] = live ? occupant(reader, room) : distant_member(state, room);
    canvas.put(4 * east - 1, 2 * south, live ? '[' : '(', style);
    canvas.put(4 * east, 2 * south, mark != '\0' ? mark : stairs_mark(state, room),
               mark != '\0' ? mark_style : style);
    canvas.put(4 * east + 1, 2 * south, live ? ']' : ')', style);

    for (const world::DirectionWords& way : world::kDirections) {
      const world::Exit* exit =
          way.east != 0 || way.south != 0 ? state.exit(room, way.direction) : nullptr;
      if (exit == nullptr) {
        continue;
      }
      if (!canvas.has(4 * east + 2 * way.east, 2 * south + way.south)) {
        canvas.put(4 * east + 2 * way.east, 2 * south + way.south,
                   state.open_state(*exit) == world::OpenState::Open ? link_mark(way) : '+', style);
      }
      const Sighting next{exit->to, east + way.east, south + way.south};
      const bool known =
          (in_sight.contains(next.id) || state.story(reader.self).seen.contains(next.id)) &&
          !state.world.room(next.id).tile;
      if (known && std::abs(next.east) <= across && std::abs(next.south) <= down &&
          !ids.contains(next.id) &&
          taken.emplace(std::pair(next.east, next.south), next.id).second) {
        ids.insert(next.id);
        placed.push_back(next);
      }
    }
  }
  mark_false_links(state, taken, canvas);
  return canvas.text();
}

/// The names of the doors, landmarks, creatures and items worth listing in a visible room.
std::vector<Text> sights_in(const Reader& reader, RoomId id) {
  const world::State& state = reader.state;
  const world::Room& room = state.world.room(id);
  std::vector<Text> names;
  if (const world::Exit* door = world::find_in(state.world.tile_doors, id)) {
    if (!state.is_visible(*door)) {
      return names;
    }
    if (state.open_state(*door) != world::OpenState::Open) {
      const world::TranslatedName* own = reader.translated(door->noun());
      names.push_back((door->noun().name.empty()
                           ? reader.words.say("door.plain"_msg)
                           : Text::literal(own != nullptr ? own->name : door->noun().name))
                          .styled(Style::Exit));
    }
  } else if (!room.tile || room.tile->landmark) {
    names.push_back(reader.title(room.name));
  }
  for (const std::vector<world::Thing>& things :
       {as_things(state.creatures_in(id)), as_things(listed_items(state, id))}) {
    if (!things.empty()) {
      names.push_back(reader.inventory(things));
    }
  }
  return names;
}

Text list_sights(const Reader& reader) {
  std::vector<Sighting> seen = sight_of(reader.state, reader.self);
  std::stable_sort(seen.begin(), seen.end(), world::is_nearer);
  std::vector<Text> entries;
  for (std::size_t i = 1; i < seen.size() && entries.size() < kMostInSight; ++i) {
    const std::vector<Text> names = reader.state.world.rooms.contains(seen[i].id)
                                        ? sights_in(reader, seen[i].id)
                                        : std::vector<Text>();
    if (!names.empty()) {
      entries.push_back(reader.words.say(
          "map.sighting"_msg, {{"things", reader.words.list(names, "list.comma"_msg)},
                               {"bearing", reader.bearing(seen[i].east, seen[i].south)}}));
    }
  }
  return entries.empty()
             ? Text()
             : reader.words.say("map.in_sight"_msg,
                                {{"list", reader.words.list(entries, "list.semicolon"_msg,
                                                            "list.semicolon"_msg)}});
}

}  // namespace

std::vector<world::Item> listed_items(const world::State& state, RoomId room) {
  std::vector<world::Item> items = state.items_in(room);
  std::erase_if(items, [&](world::Item item) { return state.world.kind(item).scenery; });
  return items;
}

Occupants occupants_of(const Reader& reader, RoomId room) {
  const world::State& state = reader.state;
  const bool is_own = room == state.hero(reader.self).room;
  const world::Exit* door = world::find_in(state.world.tile_doors, room);
  if (!state.world.rooms.contains(room) ||
      (!is_own && door != nullptr && !state.is_visible(*door))) {
    return {};
  }
  Occupants occupants{.someone = state.count_heroes_seen_in(room) > (is_own ? 1U : 0U),
                      .thing = !listed_items(state, room).empty()};
  for (const world::Creature creature : state.creatures_in(room)) {
    (is_foe(state, room, creature) ? occupants.foe : occupants.someone) = true;
  }
  return occupants;
}

Text describe_map(const Reader& reader, int width) {
  constexpr int kTilesDown = 10;
  constexpr int kRoomsDown = 4;
  if (reader.screen_reader) {
    const Text sights = list_sights(reader);
    return sights.empty() ? reader.words.say("map.nothing"_msg) : sights;
  }
  const std::optional<world::Tile>& tile =
      reader.state.world.room(reader.state.hero(reader.self).room).tile;
  const int half = (std::min(width, kDefaultWidth) - 3) / 2;
  Text text = tile ? draw_tiles(reader, *tile, half / 2, kTilesDown)
                   : draw_rooms(reader, (half - 2) / 4, kRoomsDown);
  return text.add_line(reader.words.say(tile ? "map.tile_key"_msg : "map.room_key"_msg))
      .add_line(list_sights(reader));
}

Text describe_view(const Reader& reader) {
  constexpr int kAcross = 6;
  constexpr int kDown = 3;
  const std::optional<world::Tile>& tile =
      reader.state.world.room(reader.state.hero(reader.self).room).tile;
  if (!tile) {
    return {};
  }
  return (reader.screen_reader || reader.brief ? Text() : draw_tiles(reader, *tile, kAcross, kDown))
      .add_line(list_sights(reader));
}

}  // namespace mud
