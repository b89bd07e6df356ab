#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "world/model/category.h"
#include "world/model/direction.h"
#include "world/model/heroes.h"
#include "world/model/ids.h"
#include "world/model/kinds.h"
#include "world/model/level.h"
#include "world/model/ordered.h"
#include "world/model/outline.h"
#include "world/model/script_file.h"
#include "world/model/story.h"
#include "world/model/translation.h"

namespace world {

struct Exit {
  /// A name and triggers, which few exits have. Stored apart to keep Exit small.
  struct Fittings {
    Noun noun;
    std::vector<Trigger> triggers;
    std::string play;  ///< The adventure that it leads into, in place of a room.
  };

  RoomId to;
  /// Every exit has a door id, so that an effect can lock any of them. Two sides may share one.
  DoorId door;
  ItemId key;
  int distance = 1;
  Direction direction = Direction::North;
  bool locked : 1 = false;
  bool hidden : 1 = false;
  bool closable : 1 = false;
  bool closed : 1 = false;
  bool into_draft : 1 = false;     ///< It leads into a draft zone from outside.
  bool crosses_draft : 1 = false;  ///< It leads into one or out of one.
  std::shared_ptr<Fittings> fittings;

  /// The name is empty unless the file gives one.
  [[nodiscard]] const Noun& noun() const { return fitted().noun; }
  [[nodiscard]] const std::vector<Trigger>& triggers() const { return fitted().triggers; }
  [[nodiscard]] const std::string& play() const { return fitted().play; }

 private:
  [[nodiscard]] const Fittings& fitted() const;
};

struct Room {
  std::string key;
  std::string name;
  ConditionalText description;
  std::vector<Exit> exits;  ///< In the order of Direction.
  std::vector<Item> items;
  std::vector<Creature> creatures;
  std::string origin;
  bool dark = false;
  bool peaceful = false;
  bool bars_creatures = false;
  ZoneId zone;
  std::vector<Extra> extras;
  std::vector<Trigger> triggers;
  std::optional<Tile> tile;
  /// The room number for clients' mappers: positive, and the same in every load.
  int number = 0;

  [[nodiscard]] const Exit* exit(Direction direction) const;
};

/// A Party world is played as an adventure: each party gets its own game, which can be won or lost.
/// A Shared world is one persistent game for everyone, as in a classic MUD.
enum class WorldMode : std::uint8_t { Party, Shared };

/// How a shared world resets. `statuses` are the statuses and counters that a reset clears.
struct Respawn {
  int seconds = 0;
  int decay_seconds = 0;
  std::vector<StatusId> statuses;
};

enum class RespawnWhen : std::uint8_t { Always, Empty, Never };

/// Account names, the owner's first. Unset if the files give no list.
using Builders = std::optional<std::vector<std::string>>;

struct Zone {
  std::string key;
  std::string name;
  std::string credits;
  int respawn_seconds = 0;  ///< 0 uses the world's interval.
  RespawnWhen respawn_when = RespawnWhen::Always;
  bool draft = false;
  Builders builders;
};

struct Day {
  int points = 0;
  int start_hour = 0;
};

struct NamedDoor {
  std::string key;
  ExitRef side;
};

/// What a world makes use of, so that the rules spend nothing on the rest.
struct Uses {
  bool hours = false;
  bool date = false;  ///< The server must keep an adventure told of it.
  bool undo = false;  ///< An effect may undo the action that set it off.
  bool room_timers = false;
  bool item_timers = false;  ///< These two count `hour` triggers too.
  bool creature_timers = false;
  bool drafts = false;  ///< It has a draft zone.

  [[nodiscard]] bool timers() const { return room_timers || item_timers || creature_timers; }
};

/// The definitions from the world files. Immutable once loaded, and shared by any number of games.
struct World {
  // These are all defaulted in world.cpp, so that they are compiled only once.
  World();
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(const World&) = delete;
  World& operator=(World&&) = delete;
  ~World();

  std::string id;
  std::string path;               ///< The file or folder it was loaded from, if any.
  std::uint64_t fingerprint = 0;  ///< A hash of its files' text, translations aside.
  std::string title;
  std::string summary;
  std::string intro;
  std::string victory;
  std::string defeat;

  WorldMode mode = WorldMode::Party;
  bool draft = false;
  Builders builders;
  RoomId start;
  Stats hero;
  Stats per_level;
  Kit kit;
  std::vector<int> experience;  ///< Needed for level 2, and so on.
  int flee_chance = 0;
  int scaling_hp = 0;
  int scaling_damage = 0;
  std::optional<Condition> win;
  std::optional<Condition> lose;
  int round_seconds = 0;  ///< 0: fights wait for each turn.
  int rest_hp = 0;
  int rest_mana = 0;
  bool harm_heroes = false;
  bool harm_peaceful = false;
  int tick_seconds = 0;
  Respawn respawn;
  bool fallen_drop_items = false;
  bool allows_recall = false;
  bool allows_split = true;  ///< An adventure's party may use PartyMode::Free.

  std::vector<RoomId> room_order;  ///< In the order of the files' `graph`.
  StableIdMap<RoomId, Room> rooms;
  StableIdMap<ItemId, ItemKind> items;
  StableIdMap<CreatureId, CreatureKind> creatures;
  std::unordered_map<StatusId, std::string> expiry_texts;
  std::unordered_map<StatusId, std::string> status_names;
  /// Every verb that players can type to set off a trigger.
  std::unordered_set<std::string> verbs;
  /// What a verb shows where no trigger answers to it, by the folded verb.
  std::map<std::string, std::string, std::less<>> responses;
  std::vector<Hint> hints;
  std::vector<Achievement> achievements;
  Day day;
  std::vector<Trigger> triggers;
  std::string triggers_origin;
  ScriptId script;
  StableIdMap<ScriptId, ScriptFile> scripts;
  std::vector<ClassId> class_order;
  bool classless = false;  ///< Heroes are not asked for a class; an effect gives them one.
  std::unordered_map<ClassId, HeroClass> classes;
  std::unordered_map<SkillId, Skill> skills;
  std::unordered_map<AffectId, AffectKind> affects;
  std::unordered_map<LootId, LootTable> loot;
  std::unordered_map<DialogueId, Dialogue> dialogues;
  std::vector<QuestId> quest_order;
  std::unordered_map<QuestId, Quest> quests;
  std::vector<Encounter> encounters;
  std::unordered_map<LevelId, Level> levels;
  std::vector<ZoneId> zone_order;
  std::unordered_map<ZoneId, Zone> zones;
  /// The zone of each file that has one, and of each file that names a script, by Source::name.
  std::map<std::string, std::set<ZoneId>, std::less<>> file_zones;
  std::set<Rename> renames;  ///< None is from an id that is in use.

  std::map<std::string, Translation, std::less<>> translations;  ///< By language code.

  std::vector<std::string> walkthrough;
  int walkthrough_seed = 0;
  std::string origin;  ///< Of its win condition, or else its start.
  /// The lint warnings to leave out, each as "one-way" for the whole world or "one-way room hall".
  std::unordered_set<std::string> intended;

  // Indexes built by the loader, so that the rules need not search.
  std::unordered_map<TriggerId, Trigger> delayed;
  std::map<ListId, Outline> outlines;
  std::vector<RoomId> change_trigger_rooms;     ///< Rooms with a `change` trigger.
  IdSet<RoomId> watched_rooms;                  ///< Those that an `occupied` test names.
  std::unordered_map<RoomId, Exit> tile_doors;  ///< An exit into each door tile.
  IdMap<DoorId, ZoneId> door_zones;  ///< The zone of each door that closes, locks or hides.
  IdMap<ThingId, ZoneId> container_zones;
  IdSet<DoorId> barring_doors;  ///< Doors that start locked or hidden.
  IdMap<DoorId, NamedDoor> named_doors;
  /// If there is a draft zone: the statuses and counters that anything outside the drafts may use.
  IdSet<StatusId> published_statuses;
  IdMap<CreatureId, std::vector<Placement>> placements;
  /// The placed creatures whose route or hours bring them to each room.
  IdMap<RoomId, std::vector<Placement>> expected;
  /// The rooms in which the files put an `hour` trigger, with its hours.
  std::vector<std::pair<RoomId, Hours>> hour_rooms;
  Uses uses;
  /// Time can move or change a creature, so creatures need updating.
  bool has_active_creatures = false;

  [[nodiscard]] bool is_shared() const { return mode == WorldMode::Shared; }
  [[nodiscard]] const Room& room(RoomId room_id) const { return rooms.at(room_id); }
  /// The zone if it is a draft, and otherwise none.
  [[nodiscard]] ZoneId if_draft(ZoneId zone) const;
  /// The draft zone that a room is in; none if it is in no such zone, or is not defined.
  [[nodiscard]] ZoneId draft_at(RoomId room_id) const;
  [[nodiscard]] bool defines(Category category, std::string_view key) const;
  /// The id that `key` has become by `formerly`; or else itself.
  [[nodiscard]] std::string current_key(Category category, const std::string& key) const;
  [[nodiscard]] const ItemKind& kind(Item item) const { return items.at(item.kind); }
  [[nodiscard]] const CreatureKind& kind(Creature one) const { return creatures.at(one.kind); }
};

/// The definition with this id, or null if the files no longer have one.
template <class Map>
[[nodiscard]] const typename Map::mapped_type* find_in(const Map& map,
                                                       const typename Map::key_type& id) {
  const auto found = map.find(id);
  return found == map.end() ? nullptr : &found->second;
}

/// Whether any Lua file has this id in it, and so may use it.
[[nodiscard]] inline bool is_named_by_script(const World& world, std::string_view key) {
  return std::any_of(world.scripts.begin(), world.scripts.end(),
                     [&](const auto& entry) { return entry.second.strings.contains(key); });
}

}  // namespace world
