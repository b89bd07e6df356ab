#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "world/model/direction.h"
#include "world/model/ids.h"
#include "world/model/trigger.h"

namespace world {

/// A text that the first of its statuses to be set replaces.
struct Prose {
  std::string standard;
  std::vector<std::pair<StatusId, std::string>> conditionals;
};

/// How a thing is named and shown.
struct Noun {
  std::string name;
  std::vector<std::string> words;  ///< Folded: those of the name, then the keywords.
  bool proper = false;
  Prose details;
  std::string presence;
};

enum class Carry : std::uint8_t { Never, Hand, Inventory };

/// An item that appears when its parent is destroyed.
struct Part {
  ItemId item;
  std::vector<Cue> cues;
};

struct ItemKind {
  std::string key;  ///< Its id as the file spells it.
  Noun noun;
  Carry carry = Carry::Never;
  bool scenery = false;
  bool hidden = false;
  int damage = 0;
  std::string type;  ///< Folded.
  std::vector<Trigger> triggers;
  std::vector<Part> parts;
  std::string origin;  ///< "file:line".

  /// Of its triggers and its parts.
  [[nodiscard]] std::vector<const Cue*> cues() const;
  /// Whether a trigger or a part waits for this verb, anywhere.
  [[nodiscard]] bool answers_to(std::string_view verb) const;
};

struct Stats {
  int hp = 0;  ///< A creature with 0 cannot be wounded.
  int damage = 0;
  int speed = 0;
};

struct CreatureKind {
  std::string key;
  Noun noun;
  Prose greeting;
  Stats stats;
  std::vector<std::string> weaknesses;  ///< Folded.
  bool aggressive = false;
  bool peaceful = false;
  std::string origin;
};

struct Item {
  ThingId id;
  ItemId kind;

  bool operator==(const Item&) const = default;
};

struct Creature {
  ThingId id;
  CreatureId kind;

  bool operator==(const Creature&) const = default;
};

struct Exit {
  Direction direction = Direction::North;
  RoomId to;
  int distance = 1;
  /// Every exit has one, so that an effect can lock any of them. Two sides may share it.
  DoorId door;
  Noun noun;  ///< The name is empty unless the file gives one.
  bool locked = false;
  bool hidden = false;
};

struct Room {
  std::string key;
  std::string name;
  Prose description;
  std::vector<Exit> exits;  ///< In the order of Direction.
  std::vector<Item> items;
  std::vector<Creature> creatures;
  std::string origin;

  [[nodiscard]] const Exit* exit(Direction direction) const;
};

enum class Comparison : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, More };

struct Condition {
  enum class Of : std::uint8_t { HeroHealth, CreatureHealth, CreatureDead, Scene };

  Of of = Of::HeroHealth;
  Comparison comparison = Comparison::Equal;
  int number = 0;
  RoomId room;  ///< The scene, or where the creature is placed.
  Creature creature;
};

enum class WorldMode : std::uint8_t { Party, Shared };

struct Respawn {
  int seconds = 300;
  int decay_seconds = 900;
  std::vector<StatusId> statuses;
};

/// What the files say. It never changes once loaded, and any number of games share it.
struct World {
  std::string id;
  std::string title;
  std::string summary;
  std::string intro;
  std::string victory;
  std::string defeat;

  WorldMode mode = WorldMode::Party;
  bool draft = false;
  RoomId start;
  Stats hero{.hp = 10};
  std::optional<Condition> win;
  std::optional<Condition> lose;
  int round_seconds = 0;  ///< 0: fights wait for each turn.
  int rest_hp = 0;
  bool harm_heroes = false;
  bool harm_peaceful = false;
  int tick_seconds = 5;
  Respawn respawn;
  bool fallen_drop_items = false;

  std::vector<RoomId> room_order;  ///< As in `graph`. The maps below have no order.
  std::unordered_map<RoomId, Room> rooms;
  std::unordered_map<ItemId, ItemKind> items;
  std::unordered_map<CreatureId, CreatureKind> creatures;
  std::unordered_map<StatusId, std::string> expiry_texts;
  std::unordered_map<StatusId, std::string> status_names;
  std::unordered_set<std::string> verbs;  ///< Of every cue.

  [[nodiscard]] bool is_shared() const { return mode == WorldMode::Shared; }
  [[nodiscard]] const Room& room(RoomId room_id) const { return rooms.at(room_id); }
  [[nodiscard]] const ItemKind& kind(Item item) const { return items.at(item.kind); }
  [[nodiscard]] const CreatureKind& kind(Creature one) const { return creatures.at(one.kind); }
};

}  // namespace world
