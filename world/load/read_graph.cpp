#include <algorithm>

#include "world/load/draft.h"
#include "world/text/suggest.h"

namespace world {
void read_link(Draft& draft, const Value& link, RoomId from, Direction direction) {
  Exit exit{.direction = direction};
  if (link.is(Json::Type::String)) {
    exit.to = draft.node_named(link);
  } else {
    Fields fields(link, keys::kLink);
    if (const Value adventure = fields.get("play")) {
      exit.to = from;
      draft.world.uses.undo = true;
      exit.fittings = std::make_shared<Exit::Fittings>(Exit::Fittings{.play = adventure.word()});
      draft.last.emplace_back([&draft, adventure] {
        if (!draft.world.is_shared()) {
          adventure.key_warning("'play' has no effect unless 'mode' is 'shared'");
        }
      });
    } else {
      exit.to = draft.node_named(fields.need("node"));
    }
    exit.distance = fields.get("distance").number();
  }
  if (from) {
    Room& room = draft.world.rooms.at(from);
    exit.door = DoorId::of(room.key).then("\n").then(name_of(direction));
    room.exits.push_back(std::move(exit));
  }
}

RoomId define_node(Draft& draft, const Value& where, std::string key, std::string name) {
  if (key.empty()) {
    return {};
  }
  const RoomId id = RoomId::of(key);
  if (draft.world.rooms.contains(id)) {
    where.error("there is already a node " + quote(key) + ", at " +
                (where.report_is_full() ? "" : draft.node(id).place()));
    return {};
  }
  draft.nodes.push_back(where);
  draft.world.room_order.push_back(id);
  draft.world.rooms.emplace(id, Room{.key = std::move(key), .name = std::move(name)});
  return id;
}

const Value& Draft::node(RoomId id) const {
  const std::vector<RoomId>& order = world.room_order;
  return nodes.at(
      static_cast<std::size_t>(std::find(order.begin(), order.end(), id) - order.begin()));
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
  if (!world.rooms.contains(RoomId::of(key))) {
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
  draft.nodes.reserve(nodes.size());
  draft.rooms.reserve(nodes.size());
  draft.world.rooms.reserve(nodes.size());
  for (const Value& node : nodes) {
    Fields fields(node, keys::kNode);
    const Value id = fields.get("id");
    const RoomId room = define_node(draft, id, id.word(), fields.get("name").word());
    read_formerly(draft, fields, Category::Room, room ? draft.world.room(room).key : "");
    const std::size_t before = links.size();
    for (const DirectionWords& words : kDirections) {
      if (const Value link = fields.get(KeyName(words.name))) {
        links.push_back({link, room, words.direction});
      }
    }
    if (room) {
      draft.world.rooms.at(room).exits.reserve(links.size() - before);
    }
  }
  draft.later.emplace_back([&draft, links = std::move(links)] {
    for (const auto& [link, room, direction] : links) {
      read_link(draft, link, room, direction);
    }
  });
}

}  // namespace world
