#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "world/model/condition.h"
#include "world/model/out_of_line.h"
#include "world/model/stats.h"

namespace world {

/// Verbs that are built into the rules. Any other word is a verb defined by the world.
namespace verb {
inline constexpr std::string_view kTake = "take";
inline constexpr std::string_view kDrop = "drop";
inline constexpr std::string_view kGive = "give";
inline constexpr std::string_view kExamine = "examine";
inline constexpr std::string_view kRead = "read";
inline constexpr std::string_view kSearch = "search";
inline constexpr std::string_view kUse = "use";
inline constexpr std::string_view kOpen = "open";
inline constexpr std::string_view kClose = "close";
inline constexpr std::string_view kUnlock = "unlock";
inline constexpr std::string_view kLock = "lock";
inline constexpr std::string_view kWear = "wear";
inline constexpr std::string_view kRemove = "remove";
inline constexpr std::string_view kShow = "show";
/// The verbs that use up a consumable.
inline constexpr std::array<std::string_view, 5> kConsuming{kUse, "drink", "eat", kRead, "throw"};

// Events that happen to a room, an exit or a creature. The '!' keeps players from typing them.
inline constexpr std::string_view kEnter = "!enter";
inline constexpr std::string_view kLeave = "!leave";
inline constexpr std::string_view kChange = "!change";
inline constexpr std::string_view kPass = "!pass";
inline constexpr std::string_view kSay = "!say";
inline constexpr std::string_view kTalk = "!talk";
inline constexpr std::string_view kAttack = "!attack";
inline constexpr std::string_view kDeath = "!death";
inline constexpr std::string_view kGreet = "!greet";
inline constexpr std::string_view kRound = "!round";
inline constexpr std::string_view kAppear = "!appear";
inline constexpr std::string_view kPay = "!pay";
inline constexpr std::string_view kWitness = "!witness";
inline constexpr std::string_view kTimer = "!timer";
inline constexpr std::string_view kHour = "!hour";
// Events of the game as a whole. Its triggers are matched along with every room's, so where a room
// has an event of the same name, the game's has a verb of its own.
inline constexpr std::string_view kArrive = "!arrive";
inline constexpr std::string_view kLevel = "!level";
inline constexpr std::string_view kFall = "!fall";
inline constexpr std::string_view kWon = "!won";
inline constexpr std::string_view kGameChange = "!!change";
inline constexpr std::string_view kGameTimer = "!!timer";
inline constexpr std::string_view kGameHour = "!!hour";

constexpr bool is_timer(std::string_view verb) { return verb == kTimer || verb == kGameTimer; }
constexpr bool is_hourly(std::string_view verb) { return verb == kHour || verb == kGameHour; }

/// As a world file spells it.
constexpr std::string_view spelt(std::string_view verb) {
  return verb.substr(std::min(verb.find_first_not_of('!'), verb.size()));
}
}  // namespace verb

/// What follows a verb, or is heard of speech. The last two are for scripts, and allow nothing too.
enum class Takes : std::uint8_t { Nothing, Number, Text, Anything, AnyNumber };

inline constexpr int kHoursInDay = 24;
using Hours = std::bitset<kHoursInDay>;

/// What sets off a trigger: a verb, and optionally a room, a target and spoken phrases.
struct TriggerPattern {
  std::string verb;  ///< Folded, with one spelling for each built-in action.
  RoomId room;       ///< Unset for any room.
  std::variant<std::monostate, ItemId, CreatureId, DoorId> target;
  std::vector<std::string> phrases;  ///< For verb::kSay: folded words with single spaces.
  Takes takes = Takes::Nothing;
  Roll every;         ///< For a timer: the points of time between two firings.
  Hours at;           ///< For an `hour` trigger.
  std::string world;  ///< For verb::kWon: the adventure, or empty for any.
};

struct Effect;
using Effects = std::vector<Effect>;

namespace effect {

struct AddStatus {
  StatusId status;
  int duration = 0;  ///< In ticks; 0 is permanent.
};
struct RemoveStatus {
  StatusId status;
};
struct Count {
  StatusId counter;
  int amount = 0;
  bool adds = true;
};
struct SetDoor {
  DoorId door;
  bool locked = false;
  std::optional<bool> closed;
  RoomId side;  ///< One of the rooms that it is in.
};
struct RevealItem {
  ItemId item;
};
struct RevealDoor {
  DoorId door;
};
struct Tell {
  std::string text;
  RoomId room;  ///< Unset for the room where it happens.
  ZoneId zone;  ///< If set, every room of it.
};

struct Say {
  std::string text;
  bool is_emote = false;
};

/// Puts off all the effects that follow it.
struct Wait {
  int length = 0;
  bool in_seconds = false;
  /// Those effects, as the text of a JSON list. A Game keeps this, so that no edit can lose them.
  std::string rest;
};

/// Runs a function of a script.
struct Call {
  std::string function;
  bool is_handler = false;  ///< It is in the table `on`.
};

/// Moves creatures to a room, where they stay.
struct Send {
  CreatureId creature;
  RoomId room;
};

struct Tame {
  CreatureId creature;
};

struct Play {
  std::string world;
};

struct Train {
  ClassId id;
};
struct Title {
  std::string text;
};
struct Checkpoint {
  std::string name;
};

/// Destroys the item or creature whose trigger it is.
struct RemoveSelf {};
struct Give {
  ItemId item;
  int count = 1;
};
struct Take {
  ItemId item;
  int count = 1;
};
struct Spawn {
  std::variant<ItemId, CreatureId> kind;
  int count = 1;
  RoomId room;
};
struct Remove {
  CreatureId creature;
};
struct Fight {
  CreatureId creature;
};
struct Move {
  RoomId room;
};
struct Gold {
  int amount = 0;
};
struct Experience {
  int amount = 0;
};
struct Hurt {
  Roll roll;
  std::string type;
};
struct Heal {
  Roll roll;
};
struct Mana {
  Roll roll;
};
struct Apply {
  AffectId affect;
};
struct Cure {
  AffectId affect;
};
struct StartQuest {
  QuestId quest;
};
/// An if/then/else.
struct Choose {
  Condition condition;
  Effects then;
  Effects otherwise;
};

}  // namespace effect

/// Whom an effect applies to. The default is usually the action's target, or else the acting hero;
/// for a status or a counter it is the game.
enum class EffectTarget : std::uint8_t {
  Default,
  Hero,
  Self,
  Party,
  Enemy,
  Enemies,
  // These need no actor: the effect runs for each of their heroes in turn, as if they had acted.
  Holder,    ///< Of the item, or the master of the pet, whose trigger it is.
  Others,    ///< All in the room but the actor.
  Everyone,  ///< In the room.
  Zone,
  World,
};

[[nodiscard]] constexpr bool needs_no_actor(EffectTarget target) {
  return target >= EffectTarget::Holder;
}

struct Effect {
  OutOfLine<std::variant<
      effect::AddStatus, effect::RemoveStatus, effect::Count, effect::SetDoor, effect::RevealItem,
      effect::RevealDoor, effect::Tell, effect::Give, effect::Take, effect::Spawn, effect::Remove,
      effect::Fight, effect::Move, effect::Gold, effect::Experience, effect::Hurt, effect::Heal,
      effect::Mana, effect::Apply, effect::Cure, effect::StartQuest, effect::Choose, effect::Say,
      effect::Wait, effect::Call, effect::Send, effect::Tame, effect::Play, effect::RemoveSelf,
      effect::Train, effect::Title, effect::Checkpoint>>
      what;
  EffectTarget applies_to = EffectTarget::Default;
  int chance = 100;
};

/// Behaviour of a room, exit, item, creature or the game: runs `effects` if its pattern matches and
/// `condition` holds. `failure` is shown when only the condition stops it.
struct Trigger {
  TriggerId id;
  TriggerPattern pattern;
  Condition condition;
  std::string failure;
  bool once = false;
  int delay = 0;
  Effects effects;
  ListId list;
  /// A copy of the trigger before it, with the same id, for another word of its `action`.
  bool is_synonym = false;
  int cooldown = 0;  ///< In real seconds.
  bool of_game = false;
  ScriptId script;  ///< Its owner's.
};

/// Whether the world sets it off by itself.
[[nodiscard]] inline bool has_no_actor(const Trigger& trigger) {
  const std::string_view verb = trigger.pattern.verb;
  return verb::is_timer(verb) || verb::is_hourly(verb) || verb == verb::kAppear;
}

}  // namespace world
