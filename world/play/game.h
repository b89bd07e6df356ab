#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "world/play/action.h"
#include "world/play/dice.h"

namespace world {

/// Each with the points of time that it has left; 0 is for good.
using Statuses = std::map<StatusId, int>;

struct Hero {
  bool playing = false;
  Presence presence = Presence::Present;
  RoomId room;
  RoomId came_from;
  std::uint64_t arrival = 0;  ///< Orders the heroes of a room.
  int wounds = 0;
  std::vector<Item> items;    ///< The one in the hand among them.
  std::vector<Item> dormant;  ///< Carried, but no longer defined.
  Statuses statuses;
  bool resting = false;

  PartyId party;
  std::optional<Direction> vote;
  HeroId following;
  std::vector<HeroId> followers;

  bool automatic = false;
  int wimpy = 0;
  bool just_dropped = false;  ///< Their next turn waits the full time, though they are gone.

  bool operator==(const Hero&) const = default;
};

struct Fighter {
  Thing who;  ///< A hero or a creature.
  int initiative = 0;
  int next_round = 0;  ///< The round in which they act next.
  std::optional<Deed> kept;
  Thing target;

  bool operator==(const Fighter&) const = default;
};

/// How long a fight waits before it goes on by itself.
enum class Pace : std::uint8_t { FullTurn, Readable, Round };

/// A room has at most one. Creatures oppose every hero in it; heroes only those they duel with.
struct Fight {
  std::vector<Fighter> order;
  std::vector<std::pair<HeroId, HeroId>> duels;
  int round = 0;
  bool round_due = false;
  std::uint64_t turn = 0;  ///< Names the current wait; 0 when there is none.
  HeroId waiting_for;
  Pace pace = Pace::FullTurn;

  bool operator==(const Fight&) const = default;
};

struct LooseItem {
  Item item;
  std::int64_t since = 0;  ///< In Progress::seconds.
  bool hidden = false;

  bool operator==(const LooseItem&) const = default;
};

/// How a room differs from its definition.
struct RoomState {
  std::set<ThingId> gone;  ///< Placed things that were taken, destroyed or killed.
  std::map<ThingId, int> wounds;
  std::vector<Creature> visitors;  ///< Here, though the files do not place them here.
  std::vector<LooseItem> loose;
  std::vector<LooseItem> dormant;  ///< Lying here, but no longer defined.
  std::optional<Fight> fight;

  bool operator==(const RoomState&) const = default;
};

struct DoorState {
  std::optional<bool> locked;
  bool revealed = false;
  std::int64_t since = 0;  ///< Its last change, in Progress::seconds.

  bool operator==(const DoorState&) const = default;
};

/// An item has one once it is revealed.
struct ItemState {
  std::int64_t since = 0;

  bool operator==(const ItemState&) const = default;
};

enum class Outcome : std::uint8_t { Undecided, Victory, Defeat };

struct Progress {
  Dice dice;
  std::int64_t clock = 0;    ///< In points of distance.
  std::int64_t seconds = 0;  ///< Shared worlds only.
  std::uint64_t serial = 0;  ///< The last number given to an item, an arrival or a turn.
  std::uint64_t events = 0;
  RoomId scene;  ///< Where an adventure's party is.
  Outcome outcome = Outcome::Undecided;
  bool meddled = false;  ///< By a builder, so that it earns no score.

  bool operator==(const Progress&) const = default;
};

/// What has happened in a World: the heroes, and only what differs from the files.
struct Game {
  explicit Game(std::uint64_t seed) { progress.dice.state = seed; }

  Progress progress;
  Statuses statuses;
  std::map<HeroId, Hero> heroes;
  std::map<PartyId, Party> parties;
  std::map<RoomId, RoomState> rooms;
  std::map<DoorId, DoorState> doors;
  std::map<ItemId, ItemState> items;

  // Derived from `heroes`, so that no action has to visit them all.
  std::map<RoomId, std::map<std::uint64_t, HeroId>> occupants;
  std::set<HeroId> ticking;  ///< Playing, and resting or under a timed status.

  /// Rebuilds what is derived.
  void reindex();
  /// Brings `ticking` up to date for one hero.
  void reindex_ticking(HeroId id);

  bool operator==(const Game&) const = default;
};

}  // namespace world
