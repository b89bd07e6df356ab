// Internal to the loader: a World being read, and the steps that read it.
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
#include "world/load/lookup.h"
#include "world/model/derived_ids.h"
#include "world/model/world.h"
#include "world/text/suggest.h"

namespace world {

/// Reports `value` if it is there, and names nothing in `defined`. `what` is the noun for the
/// error, such as "item".
template <class Map>
void require_defined(const Value& value, const Map& defined, const char* what) {
  const std::string key = value.word();
  if (!key.empty() && !defined.contains(Map::key_type::of(key)) && !value.report_is_full()) {
    Suggestion suggestion(key);
    for (const auto& [id, definition] : defined) {
      suggestion.consider(definition.key);
    }
    value.error(quote(key) + " names no " + what + suggestion.hint());
  }
}

/// What a script's file declares, besides its functions.
struct ScriptHeading {
  std::vector<std::pair<std::string, int>> handlers;  ///< Each with its line.
  Roll every;
  std::vector<std::string> phrases;
  Takes takes = Takes::Nothing;  ///< For its verbs, by whether it mentions `text` or `number`.
  const Source* source = nullptr;

  void report(Report& to, Severity severity, std::size_t handler, std::string message) const;
};

/// A world that is still being read, with where each of its ids was defined.
struct Draft {
  struct DoorSide {
    RoomId room;
    Direction direction = Direction::North;
    std::string key;
    Value definition;
    std::optional<OpenState> open_state;
  };

  World world;
  std::vector<Value> nodes;  ///< In the order of World::room_order.
  StableIdMap<RoomId, Value> rooms;
  StableIdMap<ItemId, Value> items;
  StableIdMap<CreatureId, Value> creatures;
  /// The members of `items` and `npcs`, which others may be `like`.
  StableIdMap<ItemId, Value> item_models;
  StableIdMap<CreatureId, Value> creature_models;
  StableIdMap<DoorId, std::vector<DoorSide>> doors;  ///< The doors that have an id in the files.
  /// Each shopkeeper, with its `sells`.
  std::vector<std::pair<Value, const CreatureKind*>> shops;
  /// Nodes offered in a "did you mean". If one has no room, that is the same typo, and is not
  /// reported again.
  std::unordered_set<std::string> suggested_nodes;
  std::map<std::string, const Source*> lua_files;  ///< By their normal paths.
  std::map<ScriptId, ScriptHeading> headings;
  std::map<const Source*, ScriptId> script_ids;
  /// Each key that names a script, with that script.
  std::vector<std::pair<const Source*, const Source*>> script_uses;
  std::vector<std::pair<Rename, Value>> renames;
  std::set<std::pair<const Source*, StatusId>> status_uses;
  bool has_draft_zones = false;
  /// If so, each reference to an item, a creature or a quest, with a way to its draft zone.
  std::vector<std::pair<Value, std::function<ZoneId()>>> thing_uses;
  Report* report = nullptr;
  /// Deferred reads that refer to other definitions, and so wait until all are defined.
  std::deque<std::function<void()>> later;
  /// Checks that wait until everything has been read.
  std::vector<std::function<void()>> last;
  // Invalid definitions are read into these, so that their other errors are found too.
  std::deque<ItemKind> stray_items;
  std::deque<CreatureKind> stray_creatures;
  std::deque<Room> stray_rooms;

  /// Where an existing node is defined. It is a linear search, so use it only for errors.
  [[nodiscard]] const Value& node(RoomId id) const;
  /// The node that `value` names; none, with an error, if there is no such node.
  RoomId node_named(const Value& value);
  std::string no_such_node(const Value& where, const std::string& key);

  /// The id that `value` names. It is an error if `defined` lacks it once everything is read.
  template <class Map>
  typename Map::key_type refer(const Value& value, const Map& defined, const char* what) {
    using Id = typename Map::key_type;
    const std::string key = value.word();
    if (key.empty()) {
      return {};
    }
    if constexpr (requires(typename Map::mapped_type kind) { kind.draft.value; }) {
      if (has_draft_zones) {
        thing_uses.emplace_back(value,
                                [&defined, id = Id::of(key)] { return defined.at(id).draft; });
      }
    }
    if (defined.contains(Id::of(key))) {
      return Id::of(key);
    }
    last.emplace_back([value, what, &defined] { require_defined(value, defined, what); });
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

/// Reads `intended`, the lint warnings to suppress. `thing` is as in "room hall", or empty for the
/// whole world.
void read_intended(Draft& draft, Fields& fields, const std::string& thing);

/// Reads `formerly`. `key` is the present id.
void read_formerly(Draft& draft, Fields& fields, Category category, const std::string& key);
/// What a trigger, a reply or a step is known by in saves: its first id, or else absent.
[[nodiscard]] Value read_first_id(Fields& fields);
/// Fills World::renames. Call once everything has been read.
void check_renames(Draft& draft);
[[nodiscard]] Builders read_builders(Fields& fields);

// Places.
/// Adds a room to the graph. Returns no id, with an error, if the key is already taken.
RoomId define_node(Draft& draft, const Value& where, std::string key, std::string name);
void read_link(Draft& draft, const Value& link, RoomId from, Direction direction);
/// The links are read `later`, once the levels have their tiles.
void read_graph(Draft& draft, const std::vector<Value>& nodes);
void read_rooms(Draft& draft, const std::vector<Value>& rooms);
/// Reads the keys that a room and a tile's legend share, except `description`. Deferred reads point
/// into `room`, so it must not move.
void read_room_contents(Draft& draft, Fields& fields, Room& room);
/// Gives each placed thing its id, which comes from `owner`, its kind and its ordinal.
template <class Placed, class Kind>
[[nodiscard]] std::vector<Placed> place_all(const std::string& owner,
                                            const std::vector<Kind>& kinds) {
  std::vector<Placed> things;
  std::unordered_map<Kind, int> counts;
  things.reserve(kinds.size());
  for (const Kind kind : kinds) {
    things.push_back({placed_id(owner, kind, ++counts[kind]), kind});
  }
  return things;
}
/// Reads an exit's keys into `exit`, which must not move. The result's `room` and `direction` are
/// left unset.
Draft::DoorSide read_door(Draft& draft, const Value& value, const std::string& owner, Exit& exit);
/// Defines the tiles as nodes. Returns the step that links and furnishes them.
[[nodiscard]] std::function<void()> read_levels(Draft& draft, const std::vector<Value>& levels);

/// Call once all rooms are read. A zone has the rooms that are in its file.
void read_zones(Draft& draft, const std::vector<Value>& zones);
/// Gives the scripts their zones, and marks what belongs to drafts. Call once everything
/// has been read.
void mark_zones(Draft& draft, const std::vector<Value>& quests);

void read_game(Draft& draft, const std::vector<Value>& sections);
/// Call once the rest of the world has been read. The first `overlaid` files are below an overlay,
/// which may have changed the texts that they translate.
void read_translations(World& world, const std::vector<Value>& files, std::size_t overlaid);

// Things.
/// The id of a status. Also records its name in the world, for builders, and the file that uses it.
[[nodiscard]] StatusId name_status(Draft& draft, const Value& where, const std::string& name);
[[nodiscard]] ConditionalText read_prose(Draft& draft, const Value& value);
/// A member's key, as the folded words that a player would type.
[[nodiscard]] std::string read_typed_key(const Value& member);
[[nodiscard]] std::vector<Extra> read_extras(const Value& value);
/// Reads every key of a Noun but `presence`.
[[nodiscard]] Noun read_noun(Draft& draft, Fields& fields, const Value& name);
[[nodiscard]] std::optional<OpenState> read_open_state(const Value& status);
/// Reads a list of ids, counted references and inline definitions.
[[nodiscard]] std::vector<ItemId> read_items(Draft& draft, const Value& list);
[[nodiscard]] std::vector<CreatureId> read_creatures(Draft& draft, const Value& list);
void read_definitions(Draft& draft, const std::vector<Value>& items,
                      const std::vector<Value>& creatures);
/// `kind` must not move, because some of it is filled in `later`.
void read_item(Draft& draft, Fields& fields, ItemKind& kind);
void read_creature(Draft& draft, Fields& fields, CreatureKind& kind);
/// Defines a subitem, whose fields the caller has begun to read.
ItemId define_item(Draft& draft, const Value& value, Fields& fields);
void read_loot(Draft& draft, const std::vector<Value>& tables);
/// Reports containers that hold themselves or nest too deep. Call once everything has been read.
void check_nesting(const Draft& draft);
/// Sets ItemKind::yield for every item that a shop sells. Call after check_nesting().
void price_wares(Draft& draft);
/// Adds the stats of each creature's worn items to its own, and defines its corpse.
void equip_creatures(World& world);

// Heroes and story.

[[nodiscard]] Stats read_stats(Fields& fields);
/// Stats that are added to others, and so may be negative.
[[nodiscard]] Stats read_bonus(const Value& value);
[[nodiscard]] Kit read_kit(Draft& draft, Fields& fields);
void read_heroes(Draft& draft, const Sections& sections);
void read_story(Draft& draft, const Sections& sections);
/// Reads a dialogue's id, or an inline dialogue.
[[nodiscard]] DialogueId read_dialogue_of(Draft& draft, const Value& value,
                                          const std::string& creature);

// Triggers, effects and conditions. These refer to other definitions, and so are read `later`.

/// Reads `triggers`, and a `script` if its owner can have one. Fills `triggers` later, so it must
/// not move. Returns the script.
ScriptId read_triggers(Draft& draft, Fields& fields, Owner owner, const std::string& key,
                       std::vector<Trigger>& triggers);
/// The internal verb, such as verb::kEnter, if `word` names an event of this type of owner; else
/// empty.
[[nodiscard]] std::string_view event_named(Owner owner, std::string_view word);
/// Why a builder may have meant this verb for an event; empty if that is unlikely.
[[nodiscard]] std::string doubt_about(Owner owner, const std::string& verb);
/// Reads one of a subitem's `triggeractions`.
[[nodiscard]] TriggerPattern read_part_pattern(Draft& draft, const Value& value,
                                               const std::string& parent);
/// Defers read_effects(). `effects` must not move.
void read_effects_later(Draft& draft, const Value& list, Effects& effects);
/// Compiles the Lua file that `name` names, unless that has been done. No id if there is no such
/// file, or it has an error.
[[nodiscard]] ScriptId read_script(Draft& draft, const Value& name);
/// Warns of the placeholders in a file that stand for nothing. Call once everything has been read.
void check_placeholders(const World& world, const Value& file);
/// Warns of a {number} or {text} in a trigger that has none to show.
void check_typed_placeholders(const Value& trigger, const TriggerPattern& pattern);

// Time.
/// In seconds; 0 if it is absent.
[[nodiscard]] int read_real_time(Draft& draft, const Value& value);
/// Reads `route` and `hours`. `kind` must not move.
void read_schedule(Draft& draft, Fields& fields, CreatureKind& kind);
/// Notes where the timers, `hour` triggers and schedules are.
void index_clockwork(World& world);

}  // namespace world
