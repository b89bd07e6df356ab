#pragma once

// The outputs of the rules. They print nothing; mud/view turns these events into text.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/play/game.h"

namespace world {

/// Why an action could not be done.
enum class Refusal : std::uint8_t {
  NoExit,
  Locked,
  LeaderDecides,
  MovesTogether,
  Fighting,
  NotFighting,
  Down,
  NotHere,
  NotCarried,
  NotTaken,
  Fixed,
  HandFull,
  TheirHandFull,
  Guarded,
  Unwanted,
  NothingHappens,
  WrongPlace,
  NothingFound,
  NotLocked,
  AlreadyLocked,
  NoKey,
  KeyIsWith,
  WrongKey,
  NoEnemy,
  NotAttackable,
  Peaceful,
  NoDuels,
  NoWayBack,
  NoRest,
  NotWounded,
  AlreadyResting,
  NotResting,
  Closed,
  AlreadyOpen,
  AlreadyClosed,
  NotContainer,
  ContainerFull,
  NoNesting,
  Empty,
  NoCorpse,
  NotWearable,
  WrongClass,
  AlreadyWorn,
  NotWorn,
  UnknownSkill,
  NoMana,
  CoolingDown,
  BadTarget,
  CannotLearn,
  NoSkillPoints,
  LevelTooLow,
  HasClass,
  NoSuchAnswer,
  Asleep,
  NoGold,
  NotForSale,
  NotBought,
  NotEmpty,
  Burdened,
  TheyAreFull,
  PeacefulRoom,
  NoRecall,
  KeyInside,
  NoRoom,
  Claimed,
  HasKey,
  NoHint,
  NeedsNumber,
  TooManyPets,
  NotYourPet,
  IsPet,
  WillNotFight,
  TooMuchWaiting,
  MemberFighting,
  PartyApart,
  OnlyInDraft,
  PartyNotBuilders,
  WayClosed,
  TooOften,
  ScriptFailed,
  GoldUnwanted,
  NoBank,
  NotBanked,
  LockerFull,
  BankFull,
  Borrowed,
};

namespace event {

struct Refused {
  Refusal why = Refusal::NothingHappens;
  Thing what;
  Thing other;
};

struct Entered {
  HeroId hero;
  RoomId room;
  bool first_time = false;
};

struct Left {
  HeroId hero;
};

struct Voted {
  HeroId hero;
  Direction direction = Direction::North;
  int votes = 0;
  int needed = 0;
  std::vector<Direction> route;  ///< All of it, if it is more than one step.
  bool opens = false;            ///< The first vote. The server must send action::CloseVote later.
};
struct VoteClosed {};

struct TieBroken {
  HeroId leader;
};

/// Why a run or a route was cut short.
struct Halt {
  enum class Why : std::uint8_t { NoExit, Door, Sight, Place, Happening };
  Why why = Why::Happening;
  Direction next = Direction::North;
  Thing what;  ///< The key that fits the door, or what came into sight.
};

/// Seen by those who move, and by the room that they leave.
struct Moved {
  std::vector<HeroId> heroes;  ///< The first is the leader.
  Direction direction = Direction::North;
  RoomId to;
  bool fled = false;
  std::vector<Direction> route;  ///< At the end of several steps: all that were taken.
  bool passing = false;          ///< They go on past this room.
  std::optional<Halt> halt;
};

/// Seen by the room that the heroes enter.
struct Arrived {
  std::vector<HeroId> heroes;
  std::optional<Direction> from;
};

struct Followed {
  HeroId hero;
  HeroId leader;
  bool stopped = false;
};

struct Took {
  HeroId hero;
  Item item;
  HeroId from;
  std::optional<Item> container;
};

struct Dropped {
  HeroId hero;
  Item item;
};

struct Gave {
  HeroId hero;
  Item item;
  Thing to;
};

/// A hero did a verb that set off a trigger.
struct Handled {
  HeroId hero;
  std::string verb;
  Thing what;  ///< Unset for the room itself.
  Thing with;
  /// Nothing came of it but a text, which may well say that the deed failed.
  bool only_words = false;
};

struct Junked {
  HeroId hero;
  Item item;
};

/// Gold was dropped, or with a negative amount picked up.
struct GoldDropped {
  HeroId hero;
  int amount = 0;
};

struct Waited {
  HeroId hero;
};

struct Hinted {
  std::string text;
  bool has_more = false;
};

struct Examined {
  Thing what;
  /// Which variant of its details to show, chosen before any trigger fired.
  std::size_t variant = 0;
};

/// What the placeholders of a world's text stood for when it was shown.
struct Blanks {
  HeroId actor;
  Thing self;
  RoomId room;  ///< What {self} names if there is no `self`.
  std::string text;
  std::vector<std::pair<std::string, int>> numbers;  ///< By the placeholder's name.
};

/// A text from the world files: a `tell` effect, or a trigger's `fail`.
struct Told {
  std::string text;
  Blanks blanks;
};

/// A `say` or an `emote`, by `blanks.self`.
struct Said {
  std::string text;
  Blanks blanks;
  bool is_emote = false;
};

/// Only its cooldown kept a trigger from firing.
struct TooSoon {
  std::int64_t seconds = 0;
};

struct Tamed {
  HeroId hero;
  Creature pet;
};

struct PetTold {
  HeroId hero;
  order::TellPet order;
};

/// Asks the server to take the hero's party into an adventure.
struct PlayAsked {
  HeroId hero;
  std::string world;
};

/// It has no witnesses: it is for builders.
struct ScriptFailed {
  std::string where;  ///< "file:line".
  std::string why;
};

struct LockChanged {
  ExitRef way;
  bool locked = false;
};

struct Revealed {
  Thing what;
};

struct CameApart {
  Item item;
  std::vector<Item> parts;
};

struct StatusEnded {
  StatusId status;
};

struct Provoked {
  Thing attacker;
  Thing target;
};

struct FightBegan {
  std::vector<Fighter> order;
};

struct JoinedFight {
  Thing who;
};

struct RoundBegan {
  int round = 0;
};

struct TurnBegan {
  HeroId hero;
  Pace pace = Pace::FullTurn;
};

/// Asks the server to send action::TimeUp after a delay. It replaces the room's earlier request.
struct Waiting {
  RoomId room;
  std::uint64_t turn = 0;
  Pace pace = Pace::FullTurn;
};

struct ActionQueued {
  bool replaces = false;
};

struct TurnTimedOut {
  HeroId hero;
};

struct Struck {
  enum class Result : std::uint8_t { Wound, Weakness, Harmless, Immune, Miss, Absorbed };
  Thing attacker;  ///< Unset for a trap or an affect.
  Thing target;
  std::optional<Item> weapon;
  Result result = Result::Wound;
  int damage = 0;
  int health_left = 0;
  int most_health = 0;
  std::string type;
  bool rolled = false;
  bool critical = false;
  int resistance = 0;
  int absorbed = 0;
  SkillId skill;  ///< Set if the damage is a skill's own, not a weapon's.
  AffectId affect;
};
struct Died {
  Creature creature;
  std::optional<Item> corpse;
  bool far_off = false;
};
/// A hero has dropped to 0 hp, and is down.
struct Fell {
  HeroId hero;
};

/// A hero who was down has got up.
struct Rose {
  HeroId hero;
};

/// A hero who was down has respawned in the start room of a shared world.
struct Woke {
  HeroId hero;
  RoomId room;
};

/// A reload has removed the witnesses' room, and they were moved to `to`.
struct Displaced {
  RoomId to;
};

/// A builder has entered or left a draft zone.
struct CrossedDraft {
  bool inwards = true;
};

struct BuilderActed {
  HeroId builder;
  BuilderAction how;
  Thing what;  ///< What was spawned, purged or healed.
};
struct FightEnded {
  RoomId room;
  bool stalemate = false;
};

struct Rested {
  HeroId hero;
  int ticks = 0;  ///< The time that it took; 0 in a shared world.
  bool interrupted = false;
};

struct PostureChanged {
  HeroId hero;
  bool resting = false;
};

/// Items and creatures have respawned.
struct Restored {
  std::vector<Thing> things;
};

struct Decayed {
  std::vector<Item> items;
};

struct OpenStateChanged {
  HeroId hero;
  Thing what;
  OpenState before = OpenState::Closed;
  OpenState after = OpenState::Open;
};
struct Stowed {
  HeroId hero;
  Item item;
  Item container;
};
struct Equipped {
  HeroId hero;
  Item item;
  bool on = true;
};
/// An effect has given a hero a new item.
struct Received {
  HeroId hero;
  Item item;
};
struct Lost {
  HeroId hero;
  Item item;
  bool consumed = false;
};
struct GoldChanged {
  HeroId hero;
  int amount = 0;
};
struct Paid {
  HeroId hero;
  Thing to;
  int gold = 0;
};
struct Traded {
  HeroId hero;
  Item item;
  int price = 0;
  bool bought = true;
};
struct Gained {
  int experience = 0;
};
struct Levelled {
  HeroId hero;
  int level = 0;
};
struct ClassAsked {};
struct ClassChosen {
  HeroId hero;
  ClassId id;
};
struct Learnt {
  HeroId hero;
  SkillId skill;
};
struct Cast {
  Thing who;
  SkillId skill;
  Thing target;
};
struct Healed {
  Thing who;
  int amount = 0;
  int now = 0;
  bool mana = false;
};
struct Affected {
  Thing who;
  AffectId affect;
  int stacks = 1;  ///< 0 if the affect has ended.
};
struct Stunned {
  Thing who;
};
struct FleeFailed {
  HeroId hero;
};
struct Appeared {
  std::vector<Thing> things;
};
struct Vanished {
  Thing who;
};
struct CreatureWoke {
  Creature creature;
};
struct CreatureLeft {
  Creature creature;
  Direction direction = Direction::North;
  bool fled = false;
  bool bleeding = false;
};
struct CreatureCame {
  Creature creature;
  std::optional<Direction> from;
};
struct Transported {
  RoomId to;
};
struct Greeted {
  Creature creature;
  std::size_t variant = 0;
};
struct Spoke {
  HeroId hero;
  Creature creature;
  std::string text;
  bool opens = false;
  Blanks blanks;
};
struct Offered {
  std::vector<std::string> replies;
  Creature creature;
};
struct Answered {
  HeroId hero;
  std::string text;
  Creature creature;
};
struct QuestMoved {
  QuestId quest;
  int step = 0;  ///< The step to do next, or kQuestDone.
  bool begun = false;
};
struct QuestAlreadyDone {
  QuestId quest;
  std::int64_t seconds = 0;  ///< Until it can be begun again; 0 for never.
};
/// The witness has lost items or gold that came from a departed hero's kit. See kits.h.
struct Reclaimed {
  std::vector<Item> items;
  int gold = 0;
};
struct FellWhileAway {
  RoomId room;
  bool dropped = false;
};
/// A reload has removed the definitions of this many of the witness's items and skills. A negative
/// number means that they are back.
struct Missed {
  int things = 0;
  int skills = 0;
};
struct QuestCounted {
  QuestId quest;
  int have = 0;
  int need = 0;
};
/// Triggers have set one another off past the limit. It has no witnesses: it is for builders.
struct Runaway {
  RoomId room;
};
struct Achieved {
  HeroId hero;
  std::string title;
};
struct Titled {
  std::string title;
};
struct CheckpointReached {
  std::string name;
};
/// A member of a split party cannot come to the others.
struct Apart {
  enum class Why : std::uint8_t { Fallen, Fighting, NoWay };
  HeroId hero;
  RoomId room;
  Why why = Why::NoWay;
};
/// It has no witnesses: it is for the store.
struct Unloaded {
  HeroId hero;
  std::string json;
};
struct Ended {
  Outcome outcome = Outcome::Victory;
};

using Alternatives = std::variant<
    Refused, Entered, Left, Voted, TieBroken, Moved, Arrived, Followed, Took, Dropped, Gave,
    Handled, Examined, Told, LockChanged, Revealed, CameApart, StatusEnded, Provoked, FightBegan,
    JoinedFight, RoundBegan, TurnBegan, Waiting, ActionQueued, TurnTimedOut, Struck, Died, Fell,
    Rose, Woke, Displaced, CrossedDraft, FightEnded, Rested, PostureChanged, Restored, Decayed,
    BuilderActed, OpenStateChanged, Stowed, Equipped, Received, Lost, GoldChanged, Paid, Traded,
    Gained, Levelled, ClassAsked, ClassChosen, Learnt, Cast, Healed, Affected, Stunned, FleeFailed,
    Appeared, Vanished, CreatureWoke, CreatureLeft, CreatureCame, Transported, Greeted, Spoke,
    Offered, Answered, QuestMoved, QuestCounted, QuestAlreadyDone, Reclaimed, FellWhileAway, Missed,
    VoteClosed, Runaway, Ended, Junked, GoldDropped, Waited, Hinted, Said, TooSoon, Tamed, PetTold,
    PlayAsked, ScriptFailed, Achieved, Titled, CheckpointReached, Unloaded, Apart>;

/// Any one event. Moving or destroying so large a variant takes seconds to compile, so those
/// functions are compiled once, in event.cpp.
struct Any : Alternatives {
  using Alternatives::Alternatives;
  Any(Any&& other) noexcept;
  Any& operator=(Any&&) = delete;
  ~Any();
};

}  // namespace event

struct Event {
  std::uint64_t number = 0;       ///< Rises from 1 within a game. Only undoing leaves a gap.
  std::vector<HeroId> witnesses;  ///< Those who could perceive it when it happened.
  event::Any what;
};

/// Called in the middle of an action with each event that shows a room or a thing, so that it can
/// be described before the rest of the action changes it. The action may still throw afterwards.
using SceneObserver = std::function<void(const Event& event)>;

/// Why the server would not take a hero's party into the world with this id, if it would not.
using PlayGate = std::function<std::optional<Refusal>(HeroId hero, const std::string& world)>;

}  // namespace world
