#include "world/load/draft.h"
#include "world/text/suggest.h"

namespace world {
void read_link(Draft& draft, const Value& link, RoomId from, Direction direction) {
  Exit exit{.direction = direction};
  if (link.is(Json::Type::String)) {
    exit.to = draft.node_named(link);
  } else {
    Fields fields(link, "a link");
    exit.to = draft.node_named(fields.need("node"));
    exit.distance = fields.get("distance").number(0, 1);
  }
  if (from) {
    Room& room = draft.world.rooms.at(from);
    exit.door = DoorId::of(room.key + "\n" + std::string(name_of(direction)));
    room.exits.push_back(std::move(exit));
  }
}

RoomId define_node(Draft& draft, const Value& where, std::string key, std::string name) {
  if (key.empty()) {
    return {};
  }
  const RoomId id = RoomId::of(key);
  if (const auto [first, added] = draft.nodes.emplace(id, where); !added) {
    where.error("there is already a node " + quote(key) + ", at " + first->second.place());
    return {};
  }
  draft.world.room_order.push_back(id);
  draft.world.rooms.emplace(id, Room{.key = std::move(key), .name = std::move(name)});
  return id;
}

std::string Draft::no_such_node(const Value& where, const std::string& key) {
  Suggestion suggestion(key);
  if (!where.report_is_full()) {
    for (const auto& [id, room] : world.rooms) {
      suggestion.consider(room.key);
    }
  }
  suggested_nodes.insert(suggestion.best());
  return quote(key) + " names no node of the graph" + suggestion.hint();
}

RoomId Draft::node_named(const Value& value) {
  const std::string key = value.word();
  if (key.empty()) {
    return {};
  }
  if (!nodes.contains(RoomId::of(key))) {
    value.error(no_such_node(value, key));
    return {};
  }
  return RoomId::of(key);
}

void read_graph(Draft& draft, const std::vector<Value>& nodes) {
  for (const Value& node : nodes) {
    Fields fields(node, "a node");
    const Value id = fields.need("id");
    const RoomId room = define_node(draft, id, id.word(), fields.need("name").word());
    for (const DirectionWords& words : kDirections) {
      if (const Value link = fields.get(words.name)) {
        draft.later.emplace_back([&draft, link, room, direction = words.direction] {
          read_link(draft, link, room, direction);
        });
      }
    }
  }
}

}  // namespace world
