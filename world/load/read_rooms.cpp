#include <algorithm>
#include <array>

#include "world/load/draft.h"
#include "world/text/suggest.h"

namespace world {
namespace {

Exit* find_exit(Room& room, Direction direction) {
  const auto found = std::find_if(room.exits.begin(), room.exits.end(),
                                  [&](const Exit& exit) { return exit.direction == direction; });
  return found == room.exits.end() ? nullptr : &*found;
}

/// Joins a door to the other side that has the same id.
void share_door(Draft& draft, const Draft::DoorSide& side, Exit& exit) {
  std::vector<Draft::DoorSide>& sides = draft.doors[exit.door];
  if (sides.empty()) {
    sides.push_back(side);
    return;
  }
  const Draft::DoorSide& first = sides.front();
  Exit& other = *find_exit(draft.world.rooms.at(first.room), first.direction);
  if (sides.size() > 1 || other.to != side.room || exit.to != first.room) {
    side.definition.error("the door " + quote(side.key) + " is already at " +
                          first.definition.place() + "; only its two sides may share an id");
  } else if (side.open_state && first.open_state && side.open_state != first.open_state) {
    side.definition.error("the other side of the door " + quote(side.key) +
                          " has another status, at " + first.definition.place());
  } else {
    exit.locked = other.locked = exit.locked || other.locked;
    exit.closed = other.closed = exit.closed || other.closed;
    exit.closable = other.closable = exit.closable || other.closable;
    exit.key = exit.key ? exit.key : other.key;
    other.key = other.key ? other.key : exit.key;
    sides.push_back(side);
  }
}

void hang_door(Draft& draft, const Value& value, RoomId room_id, Room& room, Direction direction) {
  Exit* exit = find_exit(room, direction);
  Exit& read = exit != nullptr ? *exit : draft.stray_rooms.emplace_back().exits.emplace_back();
  Draft::DoorSide side = read_door(draft, value, exit_key(room.key, direction), read);
  side.room = room_id;
  side.direction = direction;
  if (exit == nullptr && room_id) {
    value.key_error("the node " + quote(room.key) + " has no link " +
                    std::string(name_of(direction)) + " for this exit to stand on");
  } else if (exit != nullptr && !side.key.empty()) {
    exit->door = DoorId::of(side.key);
    share_door(draft, side, *exit);
  }
}

/// `id` is none for a room that has no node: its faults are still worth finding.
void read_room(Draft& draft, const Value& value, RoomId id, Room& room) {
  Fields fields(value, keys::kRoom);
  room.description = read_prose(draft, fields.get("description"));
  read_formerly(draft, fields, Category::Room, value.key());
  read_room_contents(draft, fields, room);

  const Value exits = fields.get("exits");
  if (exits.is(Json::Type::Array) && exits.json().children().empty()) {
    return;
  }
  Fields doors(exits, keys::kExits);
  for (const DirectionWords& words : kDirections) {
    if (const Value door = doors.get(KeyName(words.name))) {
      hang_door(draft, door, id, room, words.direction);
    }
  }
}

}  // namespace

std::optional<OpenState> read_open_state(const Value& status) {
  const std::string word = bare(status.word());
  constexpr std::array<std::string_view, 4> kKnown{"locked", "unlocked", "open", "closed"};
  if (!word.empty() && std::find(kKnown.begin(), kKnown.end(), word) == kKnown.end()) {
    status.warning("only the status 'locked' bars an exit, and this is " + quote(word) +
                   Suggestion(word).consider_all(kKnown).hint());
  }
  if (word.empty()) {
    return std::nullopt;
  }
  if (word == "locked") {
    return OpenState::Locked;
  }
  return word == "closed" ? OpenState::Closed : OpenState::Open;
}

Draft::DoorSide read_door(Draft& draft, const Value& value, const std::string& owner, Exit& exit) {
  Fields fields(value, keys::kDoor);
  const Value id = fields.get("id");
  const Value status = fields.get("status");
  Draft::DoorSide side{.key = id.word(), .definition = id, .open_state = read_open_state(status)};
  exit.fittings = std::make_shared<Exit::Fittings>(Exit::Fittings{.play = exit.play()});
  exit.fittings->noun = read_noun(draft, fields, fields.get("name"));
  read_formerly(draft, fields, Category::Door, side.key);
  exit.hidden = fields.get("hidden").flag();
  exit.key = draft.refer(fields.get("key"), draft.world.items, "item");
  exit.locked = side.open_state == OpenState::Locked;
  exit.closed = side.open_state.value_or(OpenState::Open) != OpenState::Open;
  exit.closable = exit.key || side.open_state == OpenState::Closed ||
                  (status && bare(status.json().text()) == "open");
  read_triggers(draft, fields, Owner::Exit, owner, exit.fittings->triggers);
  return side;
}

void read_room_contents(Draft& draft, Fields& fields, Room& room) {
  room.items = place_all<Item>(room.key, read_items(draft, fields.get("items")));
  room.creatures = place_all<Creature>(room.key, read_creatures(draft, fields.get("npcs")));
  if (const Value dark = fields.get("dark")) {
    room.dark = dark.flag();
  }
  room.peaceful = fields.get("peaceful").flag();
  room.bars_creatures = fields.get("bars-creatures").flag();
  room.extras = read_extras(fields.get("extras"));
  read_intended(draft, fields, "room " + room.key);
  read_triggers(draft, fields, Owner::Room, room.key, room.triggers);
}

void read_rooms(Draft& draft, const std::vector<Value>& rooms) {
  for (const Value& value : rooms) {
    const std::string key = value.key();
    const RoomId id = RoomId::of(key);
    if (!draft.world.rooms.contains(id)) {
      value.key_error(draft.no_such_node(value, key));
      read_room(draft, value, {}, draft.stray_rooms.emplace_back());
    } else if (const auto [first, added] = draft.rooms.emplace(id, value); !added) {
      value.key_error("the room " + quote(key) + " is already at " + first->second.place());
    } else {
      read_room(draft, value, id, draft.world.rooms.at(id));
    }
  }
  for (const auto& [id, room] : draft.world.rooms) {
    const std::string& key = room.key;
    if (!draft.rooms.contains(id) && !draft.suggested_nodes.contains(key) &&
        !draft.nodes.front().report_is_full()) {
      draft.node(id).error("the node " + quote(key) + " has no description under 'rooms'");
    }
  }
}

}  // namespace world
