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

std::optional<bool> read_lock(const Value& status) {
  const std::string word = bare(status.word());
  if (word.empty()) {
    return std::nullopt;
  }
  constexpr std::array<std::string_view, 4> kKnown{"locked", "unlocked", "open", "closed"};
  if (std::find(kKnown.begin(), kKnown.end(), word) == kKnown.end()) {
    status.warning("only the status 'locked' bars an exit, and this is " + quote(word) +
                   Suggestion(word).consider_all(kKnown).hint());
  }
  return word == "locked";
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
  } else if (side.locked && first.locked && side.locked != first.locked) {
    side.definition.error("the other side of the door " + quote(side.key) +
                          " has another status, at " + first.definition.place());
  } else {
    exit.locked = other.locked = exit.locked || other.locked;
    sides.push_back(side);
  }
}

void read_door(Draft& draft, const Value& value, RoomId room_id, Room& room, Direction direction) {
  Fields fields(value, "an exit");
  const Value id = fields.get("id");
  const Draft::DoorSide side{room_id, direction, id.word(), id, read_lock(fields.get("status"))};
  Noun noun = read_noun(draft, fields, fields.get("name"));
  const bool hidden = fields.get("hidden").flag();
  Exit* exit = find_exit(room, direction);
  if (exit == nullptr) {
    if (room_id) {
      value.key_error("the node " + quote(room.key) + " has no link " +
                      std::string(name_of(direction)) + " for this exit to stand on");
    }
    return;
  }
  exit->noun = std::move(noun);
  exit->hidden = hidden;
  exit->locked = side.locked.value_or(false);
  if (!side.key.empty()) {
    exit->door = DoorId::of(side.key);
    share_door(draft, side, *exit);
  }
}

/// Reads the items or the creatures of a room.
template <class Thing, class Read>
std::vector<Thing> place_all(Draft& draft, const Room& room, const Value& list, Read read) {
  std::vector<Thing> things;
  std::unordered_map<decltype(Thing::kind), int> counts;
  for (const Value& value : list.list()) {
    if (const auto kind = read(draft, value)) {
      const char* sort = std::is_same_v<Thing, Item> ? "\nitem " : "\nnpc ";
      const std::string place =
          room.key + sort + std::to_string(kind.value) + " " + std::to_string(++counts[kind]);
      things.push_back({ThingId::of(place), kind});
    }
  }
  return things;
}

/// `id` is none for a room that has no node: its faults are still worth finding.
void read_room(Draft& draft, const Value& value, RoomId id, Room& room) {
  Fields fields(value, "a room");
  room.description = read_prose(draft, fields.need("description"));
  room.items = place_all<Item>(draft, room, fields.get("items"), read_item);
  room.creatures = place_all<Creature>(draft, room, fields.get("npcs"), read_creature);
  const Value exits = fields.get("exits");
  if (exits.is(Json::Type::Array) && exits.json().children.empty()) {
    return;
  }
  Fields doors(exits, "'exits'");
  for (const DirectionWords& words : kDirections) {
    if (const Value door = doors.get(words.name)) {
      read_door(draft, door, id, room, words.direction);
    }
  }
}

}  // namespace

void read_rooms(Draft& draft, const std::vector<Value>& rooms) {
  for (const Value& value : rooms) {
    const std::string key = value.key();
    const RoomId id = RoomId::of(key);
    if (!draft.nodes.contains(id)) {
      value.key_error(draft.no_such_node(value, key));
      Room stray;
      read_room(draft, value, {}, stray);
    } else if (const auto [first, added] = draft.rooms.emplace(id, value); !added) {
      value.key_error("the room " + quote(key) + " is already at " + first->second.place());
    } else {
      read_room(draft, value, id, draft.world.rooms.at(id));
    }
  }
  for (const RoomId id : draft.world.room_order) {
    const std::string& key = draft.world.room(id).key;
    if (!draft.rooms.contains(id) && !draft.suggested_nodes.contains(key)) {
      draft.nodes.at(id).error("the node " + quote(key) + " has no description under 'rooms'");
    }
  }
}

}  // namespace world
