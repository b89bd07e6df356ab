#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/model/trigger.h"

// The definitions of items and creatures.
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

/// A part of a room or an item that can be looked at, and no more.
struct Extra {
  std::string words;  ///< Folded, with single spaces. Any one of them names it.
  std::string text;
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
  Roll damage;
  std::string type;  ///< Folded.
  std::vector<Trigger> triggers;
  std::vector<Part> parts;
  std::string origin;  ///< "file:line".
  ItemId family;       ///< The first of the definitions that it is `like`, or itself.
  std::vector<Extra> extras;

  std::string slot;  ///< Folded; empty if it cannot be worn.
  Stats stats;
  std::vector<ClassId> classes;
  Effects on_hit;
  bool consumable = false;
  std::optional<Condition> light;
  int value = 0;
  std::string sort;  ///< Folded.
  int gold = 0;
  int yield = 0;  ///< The most gold that can be had of it and of what is in it. Set on wares only.
  bool is_container = false;
  std::vector<Item> contents;
  Lid lid = Lid::Open;
  ItemId lock_key;
  bool is_corpse = false;  ///< Made by the loader, with its creature's noun.

  /// Of its triggers and its parts.
  [[nodiscard]] std::vector<const Cue*> cues() const;
  /// Whether a trigger or a part waits for this verb, anywhere.
  [[nodiscard]] bool answers_to(std::string_view verb) const;
};

inline constexpr std::string_view kWeaponSlot = "weapon";

struct LootTable {
  struct Entry {
    int weight = 1;
    ItemId item;
    int count = 1;
    Roll gold;
  };

  std::string key;
  int rolls = 1;
  std::vector<Entry> entries;
};

struct Phase {
  int below = 0;  ///< In percent of health.
  Effects effects;
  std::vector<SkillId> skills;
};

/// How far a creature notices, or is stirred by, a hero.
inline constexpr int kFarthestChase = 6;

struct Habits {
  int wake_chance = -1;  ///< Negative if it does not sleep.
  int wanders = 0;
  int chases = 0;
  int range = 0;
  int flees = 0;
  RoomId lair;
};

struct Shop {
  std::vector<ItemId> sells;
  int buys_percent = 0;
  int charges_percent = 0;
  std::optional<std::vector<std::string>> trades;  ///< The only sorts that it buys.
};

struct CreatureKind {
  std::string key;
  CreatureId family;
  Noun noun;
  Prose greeting;
  Stats stats;
  std::vector<std::string> weaknesses;  ///< Folded.
  bool aggressive = false;
  bool peaceful = false;
  std::vector<Trigger> triggers;
  std::string origin;

  int level = 0;  ///< Only shown; 0 is none.
  int experience = 0;
  Roll gold;
  std::vector<ItemId> wears;
  std::vector<ItemId> carries;  ///< What it wears among them.
  std::vector<LootId> loot;
  ItemId corpse;  ///< None if it has nothing to leave.
  std::vector<SkillId> skills;
  Effects on_hit;
  std::vector<AffectId> immunities;
  std::vector<Phase> phases;  ///< In the order that they begin.
  Habits habits;
  DialogueId dialogue;
  std::optional<Shop> shop;
};

}  // namespace world
