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

using Counters = std::map<StatusId, int>;

/// A timed effect that someone is under.
struct Affect {
  AffectId kind;
  int left = 0;
  int stacks = 1;
  int absorbed = 0;    ///< By a shield, so far.
  bool fresh = false;  ///< Taken on in the bearer's own turn, which does not count against it.
  HeroId by;           ///< In a shared world, the hero whose doing its damage is.
  bool operator==(const Affect&) const = default;
};

/// What heroes and creatures alike have besides wounds.
struct Temper {
  int mana_spent = 0;
  std::vector<Affect> affects;
  std::map<SkillId, int> cooldowns;
  bool steadied = false;  ///< A hero who has lost a turn gets the next one.
  bool operator==(const Temper&) const = default;
};

struct Conversation {
  Creature with;
  NodeId node;
  std::vector<TriggerId> offered;  ///< The replies, as they were numbered.
  bool operator==(const Conversation&) const = default;
};

/// What a newcomer was given to start with, and takes away again. See kits.h.
struct Stake {
  int gold = 0;                ///< So much of their purse came from a kit.
  std::map<HeroId, int> lent;  ///< So much has gone to others.
  bool parted = false;         ///< With a thing, which may now be anywhere.

  bool operator==(const Stake&) const = default;
};

/// What others see of a hero comes first, so that it shares a cache line with their id.
struct Hero {
  bool playing = false;
  Presence presence = Presence::Present;
  bool down = false;  ///< Only a blow sets it, so no change of the most health can.
  bool resting = false;
  std::optional<Direction> vote;
  RoomId room;
  RoomId came_from;
  std::uint64_t arrival = 0;  ///< Orders the heroes of a room.
  int wounds = 0;
  std::vector<Item> items;    ///< The one in the hand among them.
  std::vector<Item> dormant;  ///< Carried, but no longer defined.
  Statuses statuses;
  Counters counters;

  ClassId calling;
  int experience = 0;
  std::vector<SkillId> learnt;
  int gold = 0;
  std::vector<ThingId> worn;  ///< Among `items`.
  Temper temper;
  std::optional<Conversation> conversation;

  PartyId party;
  int vote_steps = 1;
  HeroId following;
  std::vector<HeroId> followers;

  bool automatic = false;
  int wimpy = 0;
  bool just_dropped = false;  ///< Their next turn waits the full time, though they are gone.

  std::optional<Stake> stake;  ///< None if their kit is their own.
  int debt = 0;                ///< Lent gold that they had spent when its lender left.

  // For order::CatchUp.
  RoomId fell_in;
  int things_missed = 0;  ///< Of theirs that the files no longer define, when they were last told.
  int skills_missed = 0;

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
  Thing acting;  ///< Only while their turn is being played.
  Pace pace = Pace::FullTurn;

  bool operator==(const Fight&) const = default;
};

struct LooseItem {
  Item item;
  std::int64_t since = 0;  ///< In Progress::seconds.
  bool hidden = false;

  bool operator==(const LooseItem&) const = default;
};

/// How a creature differs from its definition, but for its wounds. It moves with the creature.
struct CreatureState {
  Temper temper;
  RoomId home;          ///< Set once it has moved.
  bool placed = false;  ///< The files put it in `home`.
  bool awake = false;
  bool roused = false;  ///< It has fought, and has not been home since.
  bool fled = false;
  HeroId foe;      ///< The last to wound it, whose kill it is if it bleeds to death.
  int heroes = 0;  ///< The most that it has been wounded by, whom its health stays scaled for.
  int phases = 0;  ///< Begun.
  int pause = 0;   ///< Points of time before it may move.
  std::map<HeroId, int> wounded_by;  ///< Shared worlds only.
  bool operator==(const CreatureState&) const = default;
};

struct Trail {
  Direction direction = Direction::North;
  std::int64_t until = 0;  ///< By State::now().
  bool operator==(const Trail&) const = default;
};

/// How a room differs from its definition.
struct RoomState {
  std::set<ThingId> gone;  ///< Placed things that were taken, destroyed or killed.
  std::map<ThingId, int> wounds;
  std::vector<Creature> visitors;  ///< Here, though the files do not place them here.
  std::map<ThingId, RoomId> away;  ///< Where those of `gone` are that have only walked off.
  std::map<ThingId, CreatureState> creatures;
  std::optional<Trail> trail;
  std::vector<LooseItem> loose;
  std::vector<LooseItem> dormant;  ///< Lying here, but no longer defined.
  std::optional<Fight> fight;

  bool operator==(const RoomState&) const = default;
};

struct DoorState {
  std::optional<bool> locked;
  std::optional<bool> closed;
  bool revealed = false;
  std::int64_t since = 0;  ///< Its last change, in Progress::seconds.

  bool operator==(const DoorState&) const = default;
};

/// An item has one once it is revealed.
struct ItemState {
  std::int64_t since = 0;

  bool operator==(const ItemState&) const = default;
};

/// How a container differs from its definition.
struct Container {
  std::set<ThingId> gone;
  std::vector<Item> added;  ///< Those no longer defined among them.
  std::optional<int> gold;
  std::optional<Lid> lid;
  bool placed = false;     ///< It is where the files put it, and so respawns.
  std::int64_t since = 0;  ///< Its last change, in Progress::seconds.
  /// `added` is all that it holds, so that no edit changes that. Those that are in `gone` too came
  /// with it, and have yet to get ids of their own.
  bool packed = false;
  std::map<HeroId, int> claims;  ///< Of a corpse: who earned it, and in what proportion.
  std::int64_t claimed_until = 0;

  bool operator==(const Container&) const = default;
};

/// A trigger that is waiting out its delay.
struct Pending {
  TriggerId trigger;
  int left = 0;
  HeroId hero;
  RoomId room;  ///< None follows the hero.
  Thing aimed;
  bool operator==(const Pending&) const = default;
};

/// A quest's step that an edit has made true, and that waits for play.
struct HeldStep {
  int tally = 0;
  std::int64_t since = 0;  ///< In Progress::clock.

  bool operator==(const HeldStep&) const = default;
};

/// What an adventure's party, or one hero of a shared world, has done and seen.
struct Story {
  std::map<QuestId, int> quests;    ///< The steps done; kQuestDone once it is over.
  std::map<CreatureId, int> kills;  ///< Of those that some quest counts.
  std::set<TriggerId> spent;  ///< Triggers and replies that work once; see also fit_outlines().
  std::vector<Pending> pending;
  std::set<RoomId> seen;
  std::map<QuestId, HeldStep> held;
  bool operator==(const Story&) const = default;
};

inline constexpr int kQuestDone = -1;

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
  // The ending's condition has held since the start or an edit, and so not through play.
  bool win_waived = false;
  bool loss_waived = false;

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
  Counters counters;
  std::map<ThingId, Container> containers;
  std::map<HeroId, Story> stories;     ///< HeroId() has an adventure's, or a shared world's own.
  std::map<ListId, Outline> outlines;  ///< Of the lists that the stories refer to.

  // Derived from `heroes`, so that no action has to visit them all.
  std::map<RoomId, std::map<std::uint64_t, HeroId>> occupants;
  std::set<HeroId> ticking;  ///< Playing, and resting or waiting for something timed.

  /// Rebuilds what is derived.
  void reindex();
  /// Brings `ticking` up to date for one hero.
  void reindex_ticking(HeroId id);

  bool operator==(const Game&) const = default;
};

}  // namespace world
