#pragma once

// The mutable state of a game.
//
// Durations are in ticks. One passes for each unit of distance walked, each round of a
// fight and each tick of a shared world.

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "world/play/action.h"
#include "world/play/cause.h"
#include "world/play/dice.h"

namespace world {

/// The statuses (named flags) that are set, each with its ticks left; 0 is permanent.
using Statuses = std::map<StatusId, int>;

using Counters = std::map<StatusId, int>;

/// An active affect on a hero or creature.
struct Affect {
  AffectId kind;
  int left = 0;
  int stacks = 1;
  int absorbed = 0;    ///< The damage that it has absorbed so far, if it is a shield.
  bool fresh = false;  ///< Applied in the bearer's own turn, which does not shorten it.
  HeroId by;           ///< In a shared world, the hero credited with its damage.
  bool operator==(const Affect&) const = default;
};

/// The mana, affects and cooldowns of a hero or creature.
struct CombatState {
  int mana_spent = 0;
  std::vector<Affect> affects;
  std::map<SkillId, int> cooldowns;
  /// A hero who lost their last turn to a stun cannot be stunned again yet.
  bool stun_immune = false;
  bool operator==(const CombatState&) const = default;
};

struct Conversation {
  Creature with;
  NodeId node;
  std::vector<TriggerId> offered;  ///< The replies, as they were numbered.
  bool operator==(const Conversation&) const = default;
};

/// Tracks a new hero's starting kit, which is taken back when they leave. See kits.h.
struct KitLoan {
  int gold = 0;                ///< How much of their gold came from a kit.
  std::map<HeroId, int> lent;  ///< Kit gold that has gone to each other hero.
  bool parted = false;         ///< A kit item has left their inventory, and may be anywhere.
  int banked = 0;              ///< How much of their gold in the bank came from a kit.

  bool operator==(const KitLoan&) const = default;
};

/// While its master is in play, a pet is a creature in a room like any other.
struct Pet {
  Creature creature;
  RoomId room;     ///< Unset while its master is out of play, or the files do not define it.
  int wounds = 0;  ///< Only then.

  bool operator==(const Pet&) const = default;
};

/// What a builder had on entering a draft zone, and gets back on leaving. See drafts.h.
struct Belongings {
  ZoneId zone;
  RoomId leaving_for;  ///< Where an effect has sent them; they go when the action ends.
  std::vector<Item> items;
  std::vector<Item> dormant;
  std::vector<ThingId> worn;
  int gold = 0;
  int experience = 0;
  ClassId hero_class;
  std::vector<SkillId> learnt;
  Statuses statuses;
  Counters counters;
  CombatState combat;
  std::vector<Pet> pets;
  std::optional<KitLoan> loan;
  int debt = 0;

  bool operator==(const Belongings&) const = default;
};

/// A player's character. The members that other players see come first, to share a cache line with
/// the hero's id.
struct Hero {
  bool playing = false;
  Presence presence = Presence::Present;
  bool down = false;  ///< At 0 hp. Only damage sets it, never a drop in maximum hp.
  bool resting = false;
  bool invisible = false;  ///< To all but the staff.
  std::optional<Direction> vote;
  RoomId room;
  RoomId came_from;
  std::uint64_t arrival = 0;  ///< A serial number that orders the heroes in a room.
  int wounds = 0;
  std::vector<Item> items;    ///< Includes what is worn or held.
  std::vector<Item> dormant;  ///< Carried items that the files no longer define.
  Statuses statuses;
  Counters counters;

  ClassId hero_class;
  int experience = 0;
  std::vector<SkillId> learnt;
  int gold = 0;
  std::vector<ThingId> worn;  ///< The ids of those `items` that are equipped.
  CombatState combat;
  std::optional<Conversation> conversation;
  std::vector<Pet> pets;
  std::string name;
  bool is_builder = false;
  std::vector<Belongings> put_aside;  ///< One while they are in a draft zone, and otherwise none.
  std::vector<std::string> channels;  ///< The folded names of those that their player is in.

  // In shared worlds only. See bank.h and standing.h.
  int banked = 0;
  std::vector<Item> locker;             ///< Includes items that the files no longer define.
  std::map<std::string, int> wins;      ///< By the id of the adventure.
  std::vector<std::string> fresh_wins;  ///< Those whose `won` triggers have yet to fire.
  std::vector<std::string> titles;      ///< As the files word them; the latest last.

  PartyId party;
  int vote_steps = 1;
  std::vector<Direction> vote_then;
  HeroId following;
  std::vector<HeroId> followers;

  // For an adventure whose party splits. See split.h.
  /// The ticks that have passed without them, which they can spend without advancing the clock.
  int spare_ticks = 0;
  bool left_apart = false;  ///< They went out of play while it was split, and so return to `room`.
  /// Their player has gone, so they hold no lever. Unlike `presence`, a restart does not set it.
  bool has_let_go = false;

  HintId hint;          ///< The last that they asked for.
  int hints_shown = 0;  ///< How many of its texts they have had.

  bool automatic = false;
  int wimpy = 0;
  /// Their next turn gets the full time, though they are disconnected.
  bool just_dropped = false;

  std::optional<KitLoan> loan;  ///< Unset if their kit is theirs to keep.
  int debt = 0;  ///< Borrowed kit gold that they had already spent when its lender left.

  // What order::CatchUp has to tell: where they fell while disconnected, and what a reload removed.
  RoomId fell_in;
  int things_missed = 0;  ///< How many of their items were undefined when they were last told.
  int skills_missed = 0;

  /// The hp that they have left, out of `most`.
  [[nodiscard]] int health(int most) const { return down ? 0 : std::max(1, most - wounds); }

  bool operator==(const Hero&) const = default;
};

struct Fighter {
  Thing who;  ///< A hero or a creature.
  int initiative = 0;
  int next_round = 0;  ///< The round in which they act next.
  std::optional<TurnAction> queued;
  Thing target;
  HeroId master;  ///< Set for a pet.

  bool operator==(const Fighter&) const = default;
};

/// How long a fight waits before it goes on by itself: a player's full turn, a short pause so that
/// an automatic turn can be read, or the world's `round-seconds`.
enum class Pace : std::uint8_t { FullTurn, Readable, Round };

/// A room has at most one fight. Wild creatures oppose every hero and pet in it; heroes oppose each
/// other only in `duels`.
struct Fight {
  std::vector<Fighter> order;
  std::vector<std::pair<HeroId, HeroId>> duels;
  int round = 0;
  bool round_due = false;
  /// Identifies the current wait for action::TimeUp; 0 when there is none.
  std::uint64_t turn = 0;
  HeroId waiting_for;
  Thing acting;  ///< Whose turn is being played; set only during it.
  Pace pace = Pace::FullTurn;

  bool operator==(const Fight&) const = default;
};

/// An item on the floor that the files did not place there.
struct LooseItem {
  Item item;
  std::int64_t since = 0;  ///< When it was dropped, in Progress::seconds.
  bool hidden = false;

  bool operator==(const LooseItem&) const = default;
};

/// How a creature differs from its definition, wounds aside. It moves from room to room with the
/// creature.
struct CreatureState {
  CombatState combat;
  RoomId home;          ///< The room that it started in; set once it has moved.
  bool placed = false;  ///< The files place it in `home`; it was not spawned.
  bool awake = false;
  bool roused = false;  ///< It has fought, and chases heroes until it gives up.
  bool fled = false;
  HeroId foe;      ///< The last hero to wound it, who gets the kill if an affect finishes it.
  int heroes = 0;  ///< The largest party to wound it; its hp stays scaled for that many.
  int phases = 0;  ///< How many of its phases have begun.
  int pause = 0;   ///< Ticks before it may move.
  std::map<HeroId, int> wounded_by;  ///< Damage dealt by each hero, in shared worlds only.
  HeroId master;                     ///< Set for a pet.
  bool stays = false;                ///< It was sent here, or told to stay.

  bool operator==(const CreatureState&) const = default;
};

/// The track left in a room by a creature that fled bleeding.
struct Trail {
  Direction direction = Direction::North;
  std::int64_t until = 0;  ///< When it fades, in State::now().
  bool operator==(const Trail&) const = default;
};

/// How a room differs from its definition.
struct RoomState {
  /// Placed things that were taken, destroyed or killed, or have walked off.
  std::set<ThingId> gone;
  std::map<ThingId, int> wounds;
  std::vector<Creature> visitors;  ///< Creatures that were spawned here or have walked in.
  /// Where the creatures in `gone` that only walked off are now.
  std::map<ThingId, RoomId> away;
  std::map<ThingId, CreatureState> creatures;
  std::optional<Trail> trail;
  std::vector<LooseItem> loose;
  std::vector<LooseItem> dormant;  ///< Loose items that the files no longer define.
  /// What has been dropped here, by the hero whose kit it is from; HeroId() for earned gold.
  std::map<HeroId, int> gold;
  std::optional<Fight> fight;
  bool is_draft = false;  ///< It was changed while its zone was a draft.

  bool operator==(const RoomState&) const = default;
};

/// How a timer or an hour has set a door, which is what a respawn goes back to.
struct DoorSetting {
  std::optional<bool> locked;
  std::optional<bool> closed;
  std::int64_t until = 0;  ///< In State::now().

  bool operator==(const DoorSetting&) const = default;
};

struct DoorState {
  std::optional<bool> locked;
  std::optional<bool> closed;
  bool revealed = false;
  std::int64_t since = 0;  ///< Its last change, in Progress::seconds.

  std::optional<DoorSetting> by_clock;

  bool operator==(const DoorState&) const = default;
};

/// Exists for each kind of hidden item that has been revealed.
struct ItemState {
  std::int64_t since = 0;

  bool operator==(const ItemState&) const = default;
};

/// How a container differs from its definition.
struct Container {
  std::set<ThingId> gone;
  std::vector<Item> added;  ///< Includes items that the files no longer define.
  std::optional<int> gold;
  std::optional<OpenState> open_state;
  bool placed = false;     ///< It is where the files put it, and so respawns.
  std::int64_t since = 0;  ///< Its last change, in Progress::seconds.
  /// If set, `added` is its whole contents and the definition's are ignored; see pack(). An item in
  /// both `added` and `gone` came from the definition, and gets its own id when taken out.
  bool packed = false;
  std::map<HeroId, int> claims;  ///< For a corpse: who has loot rights, and their shares.
  std::int64_t claimed_until = 0;

  bool operator==(const Container&) const = default;
};

/// A trigger that is waiting out its delay.
struct PendingTrigger {
  TriggerId trigger;
  int left = 0;
  HeroId hero;
  RoomId room;  ///< Unset to run in whatever room the hero is in by then.
  Thing aimed;
  Thing owner;
  std::string text;
  std::optional<int> number;

  bool operator==(const PendingTrigger&) const = default;
};

/// The effects that follow a `wait` or a `pause`.
struct Sequence {
  Cause cause;
  std::string rest;  ///< As in effect::Wait.
  int left = 0;      ///< 0 if it only waits for its hero to come back.
  bool in_seconds = false;

  bool operator==(const Sequence&) const = default;
};

/// What an item, a creature, a room, a hero or the game has to itself. See own_state.h.
struct OwnState {
  Counters counters;                         ///< Those that have been changed.
  RoomId placed_in;                          ///< Set if a respawn of that room resets them.
  std::map<TriggerId, std::int64_t> timers;  ///< When each with a roll is due, in State::now().
  std::string memory;                        ///< Its script's `e.state`, as a Lua table.
  std::vector<Sequence> sequences;

  bool operator==(const OwnState&) const = default;
};

/// A repeatable quest that has been finished before.
struct Repeat {
  std::int64_t finished = 0;        ///< In Progress::date.
  std::map<CreatureId, int> kills;  ///< Those from before it was begun again, which do not count.

  bool operator==(const Repeat&) const = default;
};

/// A quest step that a reload, not play, has satisfied. It does not complete yet: see
/// hold_met_steps().
struct HeldStep {
  int tally = 0;
  std::int64_t since = 0;  ///< When the hold began, in Progress::clock.

  bool operator==(const HeldStep&) const = default;
};

/// Quest progress, fired triggers and rooms seen. An adventure has one for the whole party; a
/// shared world has one for each hero.
struct Story {
  std::map<QuestId, int> quests;    ///< The number of steps done, or kQuestDone.
  std::map<CreatureId, int> kills;  ///< Only of creatures that some quest counts.
  std::set<TriggerId> spent;  ///< Once-only triggers and replies used; see also fit_outlines().
  std::vector<PendingTrigger> pending;
  std::set<RoomId> seen;
  std::map<QuestId, HeldStep> held;
  std::map<QuestId, Repeat> repeats;
  std::map<TriggerId, std::int64_t> fired;  ///< The date on which each cooldown began.
  std::set<AchievementId> achieved;
  bool operator==(const Story&) const = default;
};

inline constexpr int kQuestDone = -1;

enum class Outcome : std::uint8_t { Undecided, Victory, Defeat };

/// A game's dice, clocks, serial numbers and outcome.
struct Progress {
  Dice dice;
  std::int64_t clock = 0;    ///< In ticks.
  std::int64_t seconds = 0;  ///< Shared worlds only.
  std::int64_t skipped = 0;  ///< The seconds for which a shared world was not running.
  std::int64_t date = 0;     ///< The Unix time, in a game that is told it.
  int hours_behind = 0;      ///< Set only while missed hours are being caught up on.
  /// No real time passes, as in `rushlight play`: a `pause` takes none, and ticks move the date.
  bool is_untimed = false;
  std::uint64_t serial = 0;  ///< The last number given to a new thing, an arrival or a turn.
  std::uint64_t events = 0;
  RoomId scene;  ///< The room that an adventure's party is in, or if it is split, its leader.
  Outcome outcome = Outcome::Undecided;
  bool builder_acted = false;  ///< A builder command was used, so the game earns no score.
  // The win or lose condition has held since the start or a reload, and so does not count yet.
  bool win_waived = false;
  bool loss_waived = false;
  std::int64_t penalty = 0;  ///< The ticks that returns to a checkpoint add to the score.
  std::set<HeroId> parked;   ///< Those out of play for whom an adventure is kept.
  int hints = 0;             ///< How many hints the party has asked for.

  /// As the scores count it.
  [[nodiscard]] std::int64_t time_taken() const { return clock + penalty; }
  bool operator==(const Progress&) const = default;
};

/// An adventure as it once was. See checkpoints.h.
struct Checkpoint {
  std::string name;
  std::string game;  ///< As JSON.

  bool operator==(const Checkpoint&) const = default;
};

/// One running instance of a World: the heroes, and only what differs from the files.
struct Game {
  explicit Game(std::uint64_t seed);
  // These are all defaulted in game.cpp, so that they are compiled only once.
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(const Game& other);
  Game& operator=(Game&& other) noexcept;
  ~Game();
  bool operator==(const Game& other) const;

  Progress progress;
  Statuses statuses;
  std::map<HeroId, Hero> heroes;
  std::map<PartyId, Party> parties;
  std::map<RoomId, RoomState> rooms;
  std::map<DoorId, DoorState> doors;
  std::map<ItemId, ItemState> items;
  Counters counters;
  std::map<ThingId, Container> containers;
  std::map<ThingId, OwnState> own;
  /// The key HeroId() holds an adventure's story, or a shared world's own.
  std::map<HeroId, Story> stories;
  std::map<ListId, Outline> outlines;    ///< For each list that the stories refer to.
  std::map<Id<Rename>, Rename> renames;  ///< Those of its World that it has followed.
  /// In a shared world: the last that it has followed, by serial number, for the heroes on disk.
  std::map<Id<Rename>, Rename> rename_log;
  std::map<Id<Checkpoint>, Checkpoint> checkpoints;  ///< At most one, under the unset id.

  // Derived from `heroes` and `own`, so that no action has to visit them all.
  std::map<RoomId, std::map<std::uint64_t, HeroId>> occupants;
  std::set<HeroId> ticking;    ///< Heroes in play who are resting or have a timer running.
  std::set<HeroId> invisible;  ///< Of those in play.

  std::set<ThingId> waiting;  ///< Those of `own` with a sequence that is counting down.

  /// Rebuilds those.
  void reindex();
  /// Brings `ticking` and `invisible` up to date for one hero.
  void reindex_hero(HeroId id);
  void reindex_waiting(ThingId id);
};

}  // namespace world
