#pragma once

// The inputs to the rules: everything that can be passed to world::apply().

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/model/out_of_line.h"
#include "world/model/world.h"

namespace world {

/// Anything that a command can refer to, or nothing.
using Thing = std::variant<std::monostate, Item, Creature, HeroId, ExitRef>;

inline bool is_nothing(const Thing& thing) { return std::holds_alternative<std::monostate>(thing); }

/// A player's connection state. Away is AFK, and Gone is link-dead.
enum class Presence : std::uint8_t {
  Present,
  Away,
  Gone,
  Dropped,  ///< Just lost their link; the party still waits for them.
};

/// Whether the party waits for this player, as in a vote.
constexpr bool is_waited_for(Presence presence) {
  return presence == Presence::Present || presence == Presence::Dropped;
}
constexpr bool is_connected(Presence presence) {
  return presence == Presence::Present || presence == Presence::Away;
}
enum class PartyMode : std::uint8_t { Vote, Leader, Free };

struct Party {
  std::vector<HeroId> members;
  HeroId leader;
  PartyMode mode = PartyMode::Vote;
  HeroId owner;  ///< The real leader, while `leader` stands in for them.

  bool operator==(const Party&) const = default;
};

/// The most that triggers and scripts get of what a player types.
inline constexpr std::size_t kMostTypedBytes = 200;

/// Actions that, in a fight, are queued for the hero's turn and use it up.
namespace turn_action {

struct Take {
  std::vector<Item> items;
  HeroId from;                    ///< The hero to take from; unset for the room.
  std::optional<Item> container;  ///< Whatever gold is in it is taken too.
  int gold = 0;                   ///< From the floor: this much at most.
  bool operator==(const Take&) const = default;
};

struct Drop {
  std::vector<Item> items;
  int gold = 0;
  bool operator==(const Drop&) const = default;
};

/// Destroys carried items.
struct Junk {
  std::vector<Item> items;
  bool operator==(const Junk&) const = default;
};

/// Lets a turn of a fight go by, or else one tick of an adventure.
struct Wait {
  bool operator==(const Wait&) const = default;
};

struct Give {
  std::vector<Item> items;
  Thing to;
  bool operator==(const Give&) const = default;
};

/// Any verb whose only meaning is in triggers: use, break, unlock, pull.
struct Handle {
  std::string verb;
  Thing what;
  Thing with;
  std::string text;  ///< What followed a verb that takes words or a number.
  std::optional<int> number;
  bool operator==(const Handle&) const = default;
};

struct Search {
  bool operator==(const Search&) const = default;
};

/// A target or weapon that is left unset is chosen automatically.
struct Attack {
  Thing target;
  std::optional<Item> weapon;
  bool operator==(const Attack&) const = default;
};

struct Flee {
  bool operator==(const Flee&) const = default;
};

struct Cast {
  SkillId skill;
  Thing target;  ///< If unset, it is chosen automatically.
  bool operator==(const Cast&) const = default;
};

struct Equip {
  std::vector<Item> items;
  bool on = true;
  bool operator==(const Equip&) const = default;
};

struct Put {
  std::vector<Item> items;
  Item container;
  bool operator==(const Put&) const = default;
};

/// Empties every corpse in the room.
struct Loot {
  bool operator==(const Loot&) const = default;
};

struct Pay {
  int gold = 0;
  HeroId to;
  bool operator==(const Pay&) const = default;
};

/// Pays a creature, which takes the gold only if that fires a trigger.
struct Tip {
  int gold = 0;
  Creature to;
  bool operator==(const Tip&) const = default;
};

/// Saying a phrase whose trigger harms or heals, which therefore takes a turn.
struct Speak {
  std::string phrase;
  std::string said;
  bool operator==(const Speak&) const = default;
};

}  // namespace turn_action

using TurnAction = OutOfLine<
    std::variant<turn_action::Take, turn_action::Drop, turn_action::Give, turn_action::Handle,
                 turn_action::Search, turn_action::Attack, turn_action::Flee, turn_action::Cast,
                 turn_action::Equip, turn_action::Put, turn_action::Loot, turn_action::Pay,
                 turn_action::Speak, turn_action::Junk, turn_action::Wait, turn_action::Tip>>;

/// Builder commands that alter a running game.
namespace builder_action {

/// In an adventure the whole party goes.
struct Goto {
  RoomId room;
};
/// Resets the builder's room to its definition. Heroes keep what they carry.
struct ResetRoom {};
/// Resets every room. In an adventure the heroes also start over, in the start room.
struct ResetGame {};
struct Spawn {
  std::variant<ItemId, CreatureId> kind;
};
/// A purged creature counts as dead.
struct Purge {
  Thing what;  ///< If unset, every creature and loose item in the room.
};
struct Heal {
  HeroId hero;
};
struct Flag {
  StatusId status;
  bool set = true;
  bool on_hero = false;
};
/// The builder has edited the world's files. This only keeps the game out of the high scores.
struct Edit {
  RoomId refuge;  ///< If their room is about to go, the one that they are to step back into.
};

}  // namespace builder_action

using BuilderAction =
    std::variant<builder_action::Goto, builder_action::ResetRoom, builder_action::ResetGame,
                 builder_action::Spawn, builder_action::Purge, builder_action::Heal,
                 builder_action::Flag, builder_action::Edit>;

/// The requests that a hero in play can make.
namespace order {

inline constexpr int kMostSteps = 20;
inline constexpr int kLongestRoute = 100;

struct Go {
  Direction direction = Direction::North;
  int steps = 1;  ///< More than one is a run, which stops for anything of interest.
  /// The rest of a route, which is walked unless something is in the way or happens.
  std::vector<Direction> then;
  bool unlocks = false;  ///< Locked doors are opened with the hero's keys.
};
struct Hint {
  bool by_solver = false;  ///< The player has had one from the solver, which is only to be counted.
};
struct ChooseClass {
  ClassId id;
};
struct Learn {
  SkillId skill;
};
struct Talk {
  Creature with;
};
struct Answer {
  int number = 0;  ///< Among the options on offer, from 1.
};
struct Say {
  /// Only the trigger phrase that phrase_heard() found, not the whole speech.
  std::string phrase;
  std::string said;  ///< The whole speech, only where a script listens to all of it.
};

struct TellPet {
  enum class To : std::uint8_t { Follow, Stay, Attack, Leave };

  Creature pet;
  To to = To::Follow;
  Thing target;
};
struct Buy {
  Creature from;
  ItemId kind;
  int count = 1;
};
struct Sell {
  Creature to;
  std::vector<Item> items;
};

struct Follow {
  HeroId leader;  ///< Unset to stop following.
};

struct Examine {
  Thing what;  ///< Unset for the room, which only fires its triggers.
  bool reading = false;
};

struct Rest {};
struct Stand {};
struct Recall {};
/// The other members of an adventure's party walk to the hero, if they can.
struct Gather {};
/// Tells the hero what happened to them and their items while they were disconnected.
struct CatchUp {};

struct SetTactics {
  bool automatic = false;
  int wimpy = 0;  ///< Flee at or below this health.
};

struct SetPresence {
  Presence presence = Presence::Present;
};

/// Puts gold and items into the bank, or takes them out.
struct Bank {
  bool deposits = true;
  int gold = 0;
  std::vector<Item> items;
};

/// How often the hero's player has won each adventure. Wins that the game knows of count once.
struct Credit {
  std::map<std::string, int> wins;
};

struct Leave {
  bool for_good = false;  ///< Deletes the hero and drops their items, even in a shared world.
};

}  // namespace order

using Order = OutOfLine<std::variant<
    TurnAction, order::Go, order::Follow, order::Examine, order::Rest, order::Stand,
    order::SetTactics, order::SetPresence, order::Leave, BuilderAction, order::ChooseClass,
    order::Learn, order::Talk, order::Answer, order::Say, order::Buy, order::Sell, order::Recall,
    order::CatchUp, order::Hint, order::TellPet, order::Bank, order::Credit, order::Gather>>;

namespace action {

/// Brings heroes into play together: new ones, or ones who left. One who is in play only gets their
/// name, role and channels.
struct Enter {
  std::vector<HeroId> heroes;
  std::vector<std::string> names;  ///< In the same order.
  std::vector<HeroId> builders;    ///< Those of them who may enter a draft zone.
  std::vector<HeroId> invisible;
  std::map<HeroId, std::vector<std::string>> channels;
};

struct Act {
  HeroId hero;
  Order order;
};

struct SetParty {
  PartyId id;
  Party party;  ///< With no members, it is dissolved.
};

/// The timer that event::Waiting asked for has run out. A stale one is ignored.
struct TimeUp {
  RoomId room;
  std::uint64_t turn = 0;
};

/// The world files were reloaded, so the Game must be fitted to the new World.
struct Reconcile {};

/// The Game has been read from a save: nobody is connected, no timer is running, and the World may
/// have changed.
struct Reopen {};

/// A second has passed in a shared world, or in an adventure that is waiting out a `pause`.
struct Tick {};

/// The Unix time. A shared world's day goes on by the time that it has missed.
struct SetDate {
  std::int64_t date = 0;
};

/// The time for this party's vote in this room is up: those who have voted decide.
struct CloseVote {
  PartyId party;
  RoomId room;
};

/// Takes everyone out of an adventure, which is kept for them. The next to enter carry it on.
struct Park {};

/// Puts a lost adventure back to its checkpoint, and parks it there.
struct Rewind {};

/// Takes heroes who are out of play out of a shared world, each as an event::Unloaded. One who is
/// still involved in the game stays.
struct Unload {
  std::vector<HeroId> heroes;
};

/// Brings back a hero who was unloaded, fitted to the world as it is now.
struct Load {
  HeroId hero;
  std::string json;
  /// They come from a backup: they replace the hero who is there, and their things count as new.
  bool is_restored = false;
};

/// What staff do to a hero of a shared world, who need not be in play.
struct Repair {
  enum class Part : std::uint8_t { Gold, Bank, Experience, Give, Take, Room, Quest };

  HeroId hero;
  Part part = Part::Gold;
  int amount = 0;
  std::string key;  ///< Of the item, the room, or the quest that is to be forgotten.
};

}  // namespace action

using Action = OutOfLine<
    std::variant<action::Enter, action::Act, action::SetParty, action::TimeUp, action::Tick,
                 action::Reconcile, action::Reopen, action::CloseVote, action::SetDate,
                 action::Park, action::Rewind, action::Unload, action::Load, action::Repair>>;

}  // namespace world
