#pragma once

// The loader's own header: a World being read, and the steps that read it.

#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "world/load/value.h"
#include "world/model/world.h"

namespace world {

/// A world that is still being read, with where each of its ids was defined.
struct Draft {
  struct DoorSide {
    RoomId room;
    Direction direction = Direction::North;
    std::string key;
    Value definition;
    std::optional<bool> locked;
  };

  World world;
  std::unordered_map<RoomId, Value> nodes;
  std::unordered_map<RoomId, Value> rooms;
  std::unordered_map<ItemId, Value> items;
  std::unordered_map<CreatureId, Value> creatures;
  std::unordered_map<DoorId, std::vector<DoorSide>> doors;  ///< Those with an id in the file.
  /// Nodes offered in a "did you mean", whose lack of a room is then the same fault.
  std::unordered_set<std::string> suggested_nodes;
  /// Reading that refers to things, and so waits until all are defined.
  std::vector<std::function<void()>> later;

  /// The node that `value` names; none, with an error, if there is no such node.
  RoomId node_named(const Value& value);
  std::string no_such_node(const Value& where, const std::string& key);
};

void read_graph(Draft& draft, const std::vector<Value>& nodes);
void read_rooms(Draft& draft, const std::vector<Value>& rooms);
void read_game(Draft& draft, const std::vector<Value>& sections);

/// The id of a status, whose name the world keeps for builders.
[[nodiscard]] StatusId name_status(World& world, const std::string& name);
[[nodiscard]] Prose read_prose(Draft& draft, const Value& value);
/// Reads every key of a Noun but `presence`.
[[nodiscard]] Noun read_noun(Draft& draft, Fields& fields, const Value& name);
/// Defines an item or creature and returns its id, or none.
ItemId read_item(Draft& draft, const Value& value);
CreatureId read_creature(Draft& draft, const Value& value);

/// A trigger of the item `owner`.
[[nodiscard]] Trigger read_trigger(Draft& draft, const Value& value, ItemId owner);
/// One of a subitem's `triggeractions`.
[[nodiscard]] Cue read_part_cue(Draft& draft, const Value& value, ItemId parent);
[[nodiscard]] std::optional<Condition> read_condition(Draft& draft, const Value& value);

}  // namespace world
