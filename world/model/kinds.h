#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/model/trigger.h"

// The definitions of items and creatures.
namespace world {

/// A text that depends on the game.
struct ConditionalText {
  struct Variant {
    std::shared_ptr<Condition> condition;  ///< Apart, so that the loader can fill it in later.
    std::string text;
  };

  std::string standard;
  std::vector<Variant> variants;   ///< The first whose condition holds replaces `standard`.
  std::vector<Variant> additions;  ///< All whose conditions hold follow it.
};

/// The counters that each instance of an item or creature has to itself, with their first values.
using OwnCounters = std::vector<std::pair<StatusId, int>>;

/// How a thing is named and shown.
struct Noun {
  std::string name;
  std::vector<std::string> words;  ///< Folded: those of the name, then the keywords.
  bool proper = false;
  ConditionalText details;
  std::string presence;
};

/// An extra description: a detail of a room or item that can only be looked at.
struct Extra {
  std::string words;  ///< Folded, with single spaces. Any one of them names it.
  std::string text;
};

/// What a creature says when it is asked about something.
struct Topic {
  std::string words;  ///< As in an Extra.
  ConditionalText text;
};

/// Where an item goes when it is taken. A hero can hold only one Hand item.
enum class Carry : std::uint8_t { Never, Hand, Inventory };

/// A subitem: it appears when its parent is broken by an action that matches one of its patterns.
struct Part {
  ItemId item;
  std::vector<TriggerPattern> patterns;
};

/// An item's definition (its prototype), shared by all its instances.
struct ItemKind {
  std::string key;  ///< Its id as the file spells it.
  Noun noun;
  Carry carry = Carry::Never;
  bool scenery = false;
  bool hidden = false;
  Roll damage;
  std::string type;  ///< The damage type, folded.
  std::vector<Trigger> triggers;
  std::vector<Part> parts;
  std::string origin;  ///< Where it is defined: "file:line".
  ItemId family;       ///< The root of its chain of `like` definitions, or itself.
  ZoneId draft;        ///< The zone of the file that defines it, if that is a draft.
  std::vector<Extra> extras;

  std::string slot;  ///< Folded; empty if it cannot be worn.
  Stats stats;
  std::vector<ClassId> classes;
  Effects on_hit;
  bool consumable = false;
  bool is_bank = false;
  bool is_board = false;
  std::optional<Condition> light;
  int value = 0;
  std::string sort;  ///< The category that shops trade by, folded.
  int gold = 0;
  /// For an item that a shop sells: the most gold that selling or breaking it and its contents can
  /// bring. Shops charge at least this.
  int yield = 0;
  bool is_container = false;
  std::vector<Item> contents;
  OpenState open_state = OpenState::Open;
  ItemId lock_key;
  bool is_corpse = false;  ///< Made by the loader, with its creature's noun.
  OwnCounters counters;

  /// The patterns of its triggers and its parts.
  [[nodiscard]] std::vector<const TriggerPattern*> patterns() const;
  /// Whether any trigger or part has this verb, whatever room or target it needs.
  [[nodiscard]] bool answers_to(std::string_view verb) const;
  /// Whether this verb breaks it into parts.
  [[nodiscard]] bool has_part_for(std::string_view verb) const;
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

/// A stage of a boss fight, which begins when the creature's health falls to `below`.
struct Phase {
  int below = 0;  ///< In percent of health.
  Effects effects;
  std::vector<SkillId> skills;
};

/// The most rooms over which a creature can chase a hero. Only creatures this near a hero are
/// updated.
inline constexpr int kFarthestChase = 6;

/// Where a creature is from some hour on.
struct Shift {
  int hour = 0;
  /// Every room from where its last shift was, to where this one is. If empty, it walks its route.
  std::vector<RoomId> way;
  bool asleep = false;
  std::string presence;
};

/// A creature's route and hours. Where it should be follows from the clock alone.
struct Schedule {
  std::vector<RoomId> circuit;  ///< Every room of its route; the first follows the last.
  int every = 1;
  std::vector<Shift> shifts;  ///< By hour.

  [[nodiscard]] bool empty() const { return circuit.empty() && shifts.empty(); }
};

/// How a creature sleeps, wanders, chases and flees. docs/rpg.md describes each member.
struct Behaviour {
  int wake_chance = -1;  ///< Percent per tick; negative if it never sleeps.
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

/// A creature's definition (its prototype), shared by all its instances.
struct CreatureKind {
  std::string key;
  CreatureId family;
  ZoneId draft;  ///< The zone of the file that defines it, if that is a draft.
  Noun noun;
  ConditionalText greeting;
  std::vector<Topic> topics;
  Stats stats;
  /// Folded damage types; a weapon of one kills it outright.
  std::vector<std::string> weaknesses;
  bool aggressive = false;
  bool peaceful = false;
  bool is_bank = false;
  std::vector<Trigger> triggers;
  std::string origin;

  int level = 0;  ///< For display only; 0 is none.
  int experience = 0;
  Roll gold;
  std::vector<ItemId> wears;
  std::vector<ItemId> carries;  ///< Includes what it wears.
  std::vector<LootId> loot;
  ItemId corpse;  ///< Unset if it has nothing to drop.
  std::vector<SkillId> skills;
  Effects on_hit;
  std::vector<AffectId> immunities;
  std::vector<Phase> phases;  ///< In the order that they begin.
  Behaviour behaviour;
  DialogueId dialogue;
  std::optional<Shop> shop;
  Schedule schedule;
  std::vector<CreatureId> helps;  ///< The kinds and families whose fights it joins.
  ScriptId script;
  OwnCounters counters;
};

}  // namespace world
