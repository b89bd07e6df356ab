// The loader's own header: a World being read, and the steps that read it.
#pragma once

#include <fmt/core.h>

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "world/load/fields.h"
#include "world/model/world.h"
#include "world/text/suggest.h"

namespace world {

/// A world that is still being read, with where each of its ids was defined.
struct Draft {
  struct DoorSide {
    RoomId room;
    Direction direction = Direction::North;
    std::string key;
    Value definition;
    std::optional<Lid> lid;
  };

  World world;
  std::vector<Value> nodes;  ///< In the order of World::room_order.
  IdMap<RoomId, Value> rooms;
  IdMap<ItemId, Value> items;
  IdMap<CreatureId, Value> creatures;
  /// The members of `items` and `npcs`, which others may be `like`.
  IdMap<ItemId, Value> item_models;
  IdMap<CreatureId, Value> creature_models;
  IdMap<DoorId, std::vector<DoorSide>> doors;                ///< Those with an id in the file.
  std::vector<std::pair<Value, const CreatureKind*>> shops;  ///< With their lists of wares.
  /// Nodes offered in a "did you mean", whose lack of a room is then the same fault.
  std::unordered_set<std::string> suggested_nodes;
  /// Reading that refers to things, and so waits until all are defined.
  std::deque<std::function<void()>> later;
  /// Checks that wait until everything has been read.
  std::vector<std::function<void()>> last;
  // Definitions that are at fault. They are still read, for their other faults.
  std::deque<ItemKind> stray_items;
  std::deque<CreatureKind> stray_creatures;
  std::deque<Room> stray_rooms;

  /// Where a node that exists is defined. It searches, and so is for errors.
  [[nodiscard]] const Value& node(RoomId id) const;
  /// The node that `value` names; none, with an error, if there is no such node.
  RoomId node_named(const Value& value);
  std::string no_such_node(const Value& where, const std::string& key);

  /// The id that `value` gives, which by the end must be in `defined`. `what` is "item".
  template <class Map>
  typename Map::key_type refer(const Value& value, const Map& defined, const char* what) {
    using Id = typename Map::key_type;
    const std::string key = value.word();
    if (key.empty()) {
      return {};
    }
    if (defined.contains(Id::of(key))) {
      return Id::of(key);
    }
    last.emplace_back([value, key, what, &defined] {
      if (!defined.contains(Id::of(key)) && !value.report_is_full()) {
        Suggestion suggestion(key);
        for (const auto& [id, definition] : defined) {
          suggestion.consider(definition.key);
        }
        value.error(quote(key) + " names no " + what + suggestion.hint());
      }
    });
    return Id::of(key);
  }

  template <class Map>
  std::vector<typename Map::key_type> refer_all(const Value& list, const Map& defined,
                                                const char* what) {
    std::vector<typename Map::key_type> ids;
    for (const Value& value : list.list()) {
      ids.push_back(refer(value, defined, what));
    }
    return ids;
  }
};

/// Reads each member of a section into `definitions`, by its key.
template <class Map, class Read>
void define_each(const std::vector<Value>& members, Map& definitions, Read read) {
  std::unordered_map<typename Map::key_type, Value> seen;
  for (const Value& value : members) {
    const auto id = Map::key_type::of(value.key());
    if (const auto [first, added] = seen.emplace(id, value); !added) {
      value.key_error(quote(value.key()) + " is already defined, at " + first->second.place());
      continue;
    }
    auto& definition = definitions[id];
    definition.key = value.key();
    read(value, definition);
  }
}

/// The members of each section, from all of a world's files.
struct Sections {
  std::vector<Value> nodes, rooms, games, levels, items, creatures, classes, skills, affects, loot,
      dialogues, quests, encounters, zones;
};

/// Reads `intended`, for a thing known as "room hall"; or, with no name, for the whole world.
void read_intended(Draft& draft, Fields& fields, const std::string& thing);

// Places.
/// None, with an error, if there is already a node with this key.
RoomId define_node(Draft& draft, const Value& where, std::string key, std::string name);
void read_link(Draft& draft, const Value& link, RoomId from, Direction direction);
/// The links are read `later`, once the levels have their tiles.
void read_graph(Draft& draft, const std::vector<Value>& nodes);
void read_rooms(Draft& draft, const std::vector<Value>& rooms);
/// The keys that a room and a tile's legend share, but for `description`. The room must stay put.
void read_furnishings(Draft& draft, Fields& fields, Room& room);
/// Gives each placed thing its id, which comes from `owner`, its kind and its ordinal.
template <class Placed, class Kind>
[[nodiscard]] std::vector<Placed> place_all(const std::string& owner,
                                            const std::vector<Kind>& kinds) {
  std::vector<Placed> things;
  std::unordered_map<Kind, int> counts;
  for (const Kind kind : kinds) {
    const char* sort = std::is_same_v<Placed, Item> ? "\nitem " : "\nnpc ";
    things.push_back(
        {ThingId::of(fmt::format("{}{}{} {}", owner, sort, kind.value, ++counts[kind])), kind});
  }
  return things;
}
/// Reads an exit's own keys into one that must stay put. Its `room` and `direction` are left unset.
Draft::DoorSide read_door(Draft& draft, const Value& value, const std::string& owner, Exit& exit);
/// Defines the tiles as nodes. Returns the step that links and furnishes them.
[[nodiscard]] std::function<void()> read_levels(Draft& draft, const std::vector<Value>& levels);

/// Once the rooms have been read. A zone has those that are in its file.
void read_zones(Draft& draft, const std::vector<Value>& zones);

void read_game(Draft& draft, const std::vector<Value>& sections);
/// Once the rest of the world has been read.
void read_translations(World& world, const std::vector<Value>& files);

// Things.
/// The id of a status, whose name the world keeps for builders.
[[nodiscard]] StatusId name_status(World& world, const std::string& name);
[[nodiscard]] Prose read_prose(Draft& draft, const Value& value);
[[nodiscard]] std::vector<Extra> read_extras(const Value& value);
/// Reads every key of a Noun but `presence`.
[[nodiscard]] Noun read_noun(Draft& draft, Fields& fields, const Value& name);
[[nodiscard]] std::optional<Lid> read_lid(const Value& status);
/// A list of ids, counted references and whole definitions.
[[nodiscard]] std::vector<ItemId> read_items(Draft& draft, const Value& list);
[[nodiscard]] std::vector<CreatureId> read_creatures(Draft& draft, const Value& list);
void read_definitions(Draft& draft, const std::vector<Value>& items,
                      const std::vector<Value>& creatures);
/// Reads into a kind that must stay put, because some of it is filled in `later`.
void read_item(Draft& draft, Fields& fields, ItemKind& kind);
void read_creature(Draft& draft, Fields& fields, CreatureKind& kind);
/// Defines a subitem, whose fields the caller has begun to read.
ItemId define_item(Draft& draft, const Value& value, Fields& fields);
void read_loot(Draft& draft, const std::vector<Value>& tables);
/// Once everything has been read.
void check_nesting(const Draft& draft);
/// Works out the yield of every ware, once the nesting has been checked.
void price_wares(Draft& draft);
/// Adds what follows from each creature's things: their stats, and its corpse.
void equip_creatures(World& world);

// Heroes and story.

[[nodiscard]] Stats read_stats(Fields& fields);
/// Stats that are added to others, and so may be negative.
[[nodiscard]] Stats read_bonus(const Value& value);
[[nodiscard]] Kit read_kit(Draft& draft, Fields& fields);
void read_heroes(Draft& draft, const Sections& sections);
void read_story(Draft& draft, const Sections& sections);
/// An id, or a dialogue written in place.
[[nodiscard]] DialogueId read_dialogue_of(Draft& draft, const Value& value,
                                          const std::string& creature);

// Behaviour. All of it refers to things, and so is for `later`.
enum class Owner : std::uint8_t { Item, Creature, Room, Exit };
/// Fills `triggers`, which must stay put, later.
void read_triggers(Draft& draft, const Value& list, Owner owner, const std::string& key,
                   std::vector<Trigger>& triggers);
/// One of a subitem's `triggeractions`.
[[nodiscard]] Cue read_part_cue(Draft& draft, const Value& value, const std::string& parent);
[[nodiscard]] Effects read_effects(Draft& draft, const Value& list);
/// The same, later, into effects that must stay put.
void read_effects_later(Draft& draft, const Value& list, Effects& effects);
/// An absent one always holds.
[[nodiscard]] Condition read_condition(Draft& draft, const Value& value);
/// The item, creature or door that an id names.
[[nodiscard]] decltype(Cue::target) read_thing(const Draft& draft, const Value& value);
/// {"room", "exit"?}, or a door's id. The exit is null unless one is named and found.
[[nodiscard]] std::pair<RoomId, const Exit*> read_place(Draft& draft, const Value& value,
                                                        bool needs_exit);

}  // namespace world
