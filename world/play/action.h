#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/model/world.h"

namespace world {

/// Anything that can be pointed at, or nothing.
using Thing = std::variant<std::monostate, Item, Creature, HeroId, Way>;

inline bool is_nothing(const Thing& thing) { return std::holds_alternative<std::monostate>(thing); }

enum class Presence : std::uint8_t {
  Present,
  Away,
  Gone,
  Dropped,  ///< Their connection has only just failed, so nothing is decided without them yet.
};

/// Whether the party waits for them.
constexpr bool is_counted(Presence presence) {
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
  HeroId owner;  ///< Whose lead it is, while `leader` stands in for them.

  bool operator==(const Party&) const = default;
};

/// What a hero does with their hands or feet. In a fight each waits for, and costs, a turn.
namespace deed {

struct Take {
  std::vector<Item> items;
  HeroId from;                    ///< None is the room.
  std::optional<Item> container;  ///< Whatever gold is in it is taken too.
  bool operator==(const Take&) const = default;
};

struct Drop {
  std::vector<Item> items;
  bool operator==(const Drop&) const = default;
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
  bool operator==(const Handle&) const = default;
};

struct Search {
  bool operator==(const Search&) const = default;
};

/// What is left out is chosen for the hero.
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
  Thing target;  ///< If nothing, it is chosen for the hero.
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

/// A spoken word that harms or heals, and so takes a turn.
struct Speak {
  std::string phrase;
  bool operator==(const Speak&) const = default;
};

}  // namespace deed

using Deed = std::variant<deed::Take, deed::Drop, deed::Give, deed::Handle, deed::Search,
                          deed::Attack, deed::Flee, deed::Cast, deed::Equip, deed::Put, deed::Loot,
                          deed::Pay, deed::Speak>;

/// What a builder can do to a game that they are testing.
namespace meddle {

/// In an adventure the whole party goes.
struct Goto {
  RoomId room;
};
/// The builder's room is as the files say again. What heroes carry stays with them.
struct ResetRoom {};
/// So is every room. An adventure's heroes begin afresh, at the start.
struct ResetGame {};
struct Spawn {
  std::variant<ItemId, CreatureId> kind;
};
/// A creature so removed counts as killed.
struct Purge {
  Thing what;  ///< Nothing is every creature and loose item in the room.
};
struct Heal {
  HeroId hero;
};
struct Flag {
  StatusId status;
  bool set = true;
  bool on_hero = false;
};

}  // namespace meddle

using Meddling = std::variant<meddle::Goto, meddle::ResetRoom, meddle::ResetGame, meddle::Spawn,
                              meddle::Purge, meddle::Heal, meddle::Flag>;

/// What one playing hero can ask for.
namespace order {

inline constexpr int kMostSteps = 20;

struct Go {
  Direction direction = Direction::North;
  int steps = 1;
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
  std::string phrase;  ///< One that phrase_heard() found, and nothing else of what was said.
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
  HeroId leader;  ///< None stops following.
};

struct Examine {
  Thing what;
  bool reading = false;
};

struct Rest {};
struct Stand {};
struct Recall {};
/// Tells the hero what befell them and their things while they were not connected.
struct CatchUp {};

struct SetTactics {
  bool automatic = false;
  int wimpy = 0;  ///< Flee at or below this health.
};

struct SetPresence {
  Presence presence = Presence::Present;
};

struct Leave {
  bool for_good = false;  ///< The hero is forgotten, and drops what they carry in any game.
};

}  // namespace order

using Order = std::variant<Deed, order::Go, order::Follow, order::Examine, order::Rest,
                           order::Stand, order::SetTactics, order::SetPresence, order::Leave,
                           Meddling, order::ChooseClass, order::Learn, order::Talk, order::Answer,
                           order::Say, order::Buy, order::Sell, order::Recall, order::CatchUp>;

namespace action {

/// Brings heroes into play together: new ones, or ones who left.
struct Enter {
  std::vector<HeroId> heroes;
};

struct Act {
  HeroId hero;
  Order order;
};

struct SetParty {
  PartyId id;
  Party party;  ///< With no members, it is dissolved.
};

/// The wait that event::Waiting asked for is over. A stale one is ignored.
struct TimeUp {
  RoomId room;
  std::uint64_t turn = 0;
};

/// The World is not the one that the Game last saw.
struct Reconcile {};

/// The Game has been read from a save: nobody is connected, no timer is running, and the World may
/// have changed.
struct Reopen {};

/// A second has passed in a shared world.
struct Tick {};

/// The time for this party's vote in this room is up: those who have voted decide.
struct CloseVote {
  PartyId party;
  RoomId room;
};

}  // namespace action

using Action = std::variant<action::Enter, action::Act, action::SetParty, action::TimeUp,
                            action::Tick, action::Reconcile, action::Reopen, action::CloseVote>;

}  // namespace world
