#include "world/load/draft.h"
#include "world/text/suggest.h"

namespace world {
namespace {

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

/// Returns none if the node is at fault.
RoomId define_node(Draft& draft, const Value& id, const Value& name) {
  Room room{.key = id.word(), .name = name.word()};
  if (room.key.empty()) {
    return {};
  }
  const RoomId room_id = RoomId::of(room.key);
  if (const auto [first, added] = draft.nodes.emplace(room_id, id); !added) {
    id.error("there is already a node " + quote(room.key) + ", at " + first->second.place());
    return {};
  }
  draft.world.room_order.push_back(room_id);
  draft.world.rooms.emplace(room_id, std::move(room));
  return room_id;
}

}  // namespace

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
  struct Link {
    Value value;
    RoomId from;
    Direction direction;
  };
  std::vector<Link> links;
  for (const Value& node : nodes) {
    Fields fields(node, "a node");
    const Value id = fields.need("id");
    const RoomId room = define_node(draft, id, fields.need("name"));
    for (const DirectionWords& words : kDirections) {
      if (const Value link = fields.get(words.name)) {
        links.push_back({link, room, words.direction});
      }
    }
  }
  for (const Link& link : links) {
    read_link(draft, link.value, link.from, link.direction);
  }
}

}  // namespace world
