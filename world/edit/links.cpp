// Digging, links and doors.

#include <array>
#include <deque>
#include <filesystem>
#include <set>

#include "world/edit/layout.h"
#include "world/edit/operations.h"
#include "world/model/contains.h"

namespace world::edit {
namespace {

using Offset = std::array<int, 3>;

Offset moved(Offset from, Direction direction) {
  const DirectionWords& words = kDirections.at(static_cast<std::size_t>(direction));
  return {from[0] + words.east, from[1] + words.south,
          from[2] + static_cast<int>(direction == Direction::Up) -
              static_cast<int>(direction == Direction::Down)};
}

const Room& room_named(const World& world, const std::string& id) {
  const Room* room = find_in(world.rooms, RoomId::of(id));
  if (room == nullptr) {
    throw Refused("unknown", {{"kind", "room"}, {"id", id}});
  }
  return *room;
}

/// The other side of a link that goes both ways.
std::optional<Way> way_back(const World& world, const Way& way) {
  const Exit* out = room_named(world, way.room).exit(way.direction);
  const Exit* back =
      out != nullptr ? world.room(out->to).exit(opposite_of(way.direction)) : nullptr;
  return back != nullptr && back->to == RoomId::of(way.room) && out->play().empty()
             ? std::optional(Way{world.room(out->to).key, back->direction})
             : std::nullopt;
}

/// The room of a zone that lies one step that way, if the links that go both ways were on a grid.
const Room* room_lying(const World& world, const Way& way, ZoneId zone) {
  constexpr std::size_t kMostRoomsTried = 2000;
  const Offset goal = moved({}, way.direction);
  std::deque<std::pair<RoomId, Offset>> waiting{{RoomId::of(way.room), {}}};
  std::set<RoomId> seen{RoomId::of(way.room)};
  for (; !waiting.empty() && seen.size() < kMostRoomsTried; waiting.pop_front()) {
    const Room& room = world.room(waiting.front().first);
    if (waiting.front().second == goal && room.zone == zone &&
        room.exit(opposite_of(way.direction)) == nullptr) {
      return &room;
    }
    for (const Exit& exit : room.exits) {
      if (exit.distance <= 1 && !world.room(exit.to).tile &&
          way_back(world, {room.key, exit.direction}) && seen.insert(exit.to).second) {
        waiting.emplace_back(exit.to, moved(waiting.front().second, exit.direction));
      }
    }
  }
  return nullptr;
}

/// Of the builder's zones that have no rooms, the one that was written last.
ZoneId zone_to_begin(Document& document, const Builder& builder) {
  const World& world = document.world();
  std::set<ZoneId> begun{ZoneId()};
  for (const auto& [id, room] : world.rooms) {
    begun.insert(room.zone);
  }
  std::pair latest(std::filesystem::file_time_type::min(), ZoneId());
  for (const File& file : document.files()) {
    std::error_code ignored;
    if (const ZoneId id = document.zone_of(file);
        !begun.contains(id) && is_among(world.zones.at(id).builders, builder.name)) {
      latest = std::max(latest, {std::filesystem::last_write_time(file.path, ignored), id});
    }
  }
  return latest.second;
}

Spot link_spot(Document& document, const Way& way) {
  return spot_of(document, {Category::Room, way.room}, {std::string(name_of(way.direction))});
}

std::vector<std::string> door_keys(const Way& way, const std::vector<std::string>& more = {}) {
  std::vector<std::string> keys{"exits", std::string(name_of(way.direction))};
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

Spot door_spot(Document& document, const Way& way, const std::vector<std::string>& more = {}) {
  return spot_of(document, {Category::Room, way.room}, door_keys(way, more));
}

decltype(Note::values) values_of(const Way& way, const std::string& id = {}) {
  return {{"room", way.room}, {"direction", std::string(name_of(way.direction))}, {"id", id}};
}

void require_free(Document& document, const Way& way) {
  const World& world = document.world();
  if (const Exit* exit = room_named(world, way.room).exit(way.direction)) {
    throw Refused("has_exit",
                  values_of(way, exit->play().empty() ? world.room(exit->to).key : exit->play()));
  }
  // The world lacks the links into a draft zone that is left out.
  if (const std::optional<std::string> to = document.workplace().set_aside.empty()
                                                ? std::nullopt
                                                : link_spot(document, way).at("node").value) {
    throw Refused("has_exit", values_of(way, as_id(parse_value(*to).text())));
  }
}

void require_exit(const World& world, const Way& way) {
  if (room_named(world, way.room).exit(way.direction) == nullptr) {
    throw Refused("no_exit", values_of(way));
  }
}

}  // namespace

Outcome make(Document& document, const Builder& builder, const Dig& dig) {
  const World& world = document.world();
  require_free(document, dig.way);
  const ZoneId begun = dig.zone ? ZoneId() : zone_to_begin(document, builder);
  const ZoneId around = begun ? begun : room_named(world, dig.way.room).zone;
  const ZoneId zone = dig.zone ? zone_named(world, *dig.zone) : around;
  if (const Room* there = dig.joins ? room_lying(world, dig.way, zone) : nullptr) {
    Outcome outcome = make(document, Link{dig.way, there->key});
    outcome.remarks.push_back({"joined", {{"name", there->name}}});
    return outcome;
  }
  const std::string id = fresh_id(document, Category::Room, dig.name);
  set_value(document, link_spot(document, dig.way), json_string(id));
  add_room(document, id,
           "\"name\": " + json_string(dig.name) + ", " +
               json_string(name_of(opposite_of(dig.way.direction))) + ": " +
               json_string(dig.way.room),
           zone, dig.way.room);
  Outcome outcome{{"did.dug", values_of(dig.way, id)}, {}, {Category::Room, id}};
  if (begun) {
    outcome.remarks.push_back({"first_room", {{"id", world.zones.at(begun).key}}});
  }
  return outcome;
}

Outcome make(Document& document, const Link& link) {
  const World& world = document.world();
  const Way back{link.to, opposite_of(link.way.direction)};
  require_free(document, link.way);
  const Exit* returning = room_named(world, link.to).exit(back.direction);
  if (!link.one_way && (returning == nullptr || returning->to != RoomId::of(link.way.room))) {
    require_free(document, back);
    set_value(document, link_spot(document, back), json_string(link.way.room));
  }
  set_value(document, link_spot(document, link.way), json_string(link.to));
  return {{link.one_way ? "did.linked_one_way" : "did.linked", values_of(link.way, link.to)},
          {},
          {Category::Room, link.to}};
}

void cut(Document& document, const Way& way) {
  if (const std::optional<Spot> doors = spot_of(document, {Category::Room, way.room}).find("exits");
      doors && doors->at(name_of(way.direction)).value) {
    set_value(document, doors->at(name_of(way.direction)), std::nullopt);
  }
  set_value(document, link_spot(document, way), std::nullopt);
}

Outcome make(Document& document, const Unlink& unlink) {
  require_exit(document.world(), unlink.way);
  cut(document, unlink.way);
  if (const std::optional<Way> back =
          unlink.one_way ? std::nullopt : way_back(document.world(), unlink.way)) {
    cut(document, *back);
  }
  return {{"did.unlinked", values_of(unlink.way)}, {}, {Category::Room, unlink.way.room}};
}

Outcome make(Document& document, const SetDoor& set) {
  const World& world = document.world();
  require_exit(world, set.way);
  const Spot spot = door_spot(document, set.way, set.keys);
  require_as_seen(spot, set.seen);
  const std::optional<std::string> id = door_spot(document, set.way, {"id"}).value;
  const Segment first = set.keys.empty() ? Segment() : spot.path.at(2);
  if (first.is_key("id") && id && set.json) {
    return change_id(document, {Category::Door, as_id(parse_value(*id).text())},
                     as_id(parse_value(*set.json).text()));
  }
  std::vector<Way> sides{set.way};
  const bool is_new = !door_spot(document, set.way).value;
  if (const std::optional<Way> back = way_back(world, set.way);
      back && (is_new ? !door_spot(document, *back).value
                      : id && door_spot(document, *back, {"id"}).value == id)) {
    sides.push_back(*back);
  }
  const std::string fresh = json_string(fresh_id(document, Category::Door, set.way.room + " door"));
  for (const Way& side : sides) {
    if (is_new && set.json) {
      set_value(document, door_spot(document, side), "{\"id\": " + fresh + R"(, "name": "door"})");
    }
    if (set.keys.empty() && set.json) {
      for (const JsonTree keys = parse_value(*set.json); const Json& one : keys.children()) {
        set_value(document, door_spot(document, side, {std::string(one.key())}), on_one_line(one));
      }
    } else if (&side == &sides.front() || !(first.is_key("hidden") || first.is_key("triggers"))) {
      set_value(document, door_spot(document, side, set.keys), set.json);
    }
  }
  return {{set.keys.empty() && !set.json ? "did.removed_door" : "did.door", values_of(set.way)},
          {},
          {Category::Room, set.way.room}};
}

}  // namespace world::edit
