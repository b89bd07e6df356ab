#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/play/game.h"

namespace world {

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
};

struct TieBroken {
  HeroId leader;
};

/// Perceived by those who move, and by the room that they leave.
struct Moved {
  std::vector<HeroId> heroes;  ///< The first leads.
  Direction direction = Direction::North;
  RoomId to;
  bool fled = false;
};

/// Perceived by the room that they come into.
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

struct Handled {
  HeroId hero;
  std::string verb;
  Item item;
  Thing with;
};

struct Examined {
  Thing what;
  std::size_t variant = 0;  ///< Of its details, as they were before any trigger fired.
};

struct Told {
  std::string text;
};

struct LockChanged {
  Way way;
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

/// Asks whoever runs the game for an action::TimeUp. It replaces the room's earlier request.
struct Waiting {
  RoomId room;
  std::uint64_t turn = 0;
  Pace pace = Pace::FullTurn;
};

struct DeedKept {
  bool replaces = false;
};

struct TurnTimedOut {
  HeroId hero;
};

struct Struck {
  enum class Result : std::uint8_t { Wound, Weakness, Harmless, Immune };

  Thing attacker;
  Thing target;
  std::optional<Item> weapon;
  Result result = Result::Wound;
  int damage = 0;
  int health_left = 0;
};

struct Died {
  Creature creature;
};

struct Fell {
  HeroId hero;
};

struct Rose {
  HeroId hero;
};

struct Woke {
  HeroId hero;
  RoomId room;
};

/// The witnesses' room is no longer in the world.
struct Displaced {
  RoomId to;
};

struct Meddled {
  HeroId builder;
  Meddling how;
  Thing what;  ///< Spawned, purged or healed.
};
struct FightEnded {
  RoomId room;
  bool stalemate = false;
};

struct Rested {
  HeroId hero;
  int points = 0;  ///< The time that it took; 0 in a shared world.
};

struct PostureChanged {
  HeroId hero;
  bool resting = false;
};

struct Restored {
  std::vector<Thing> things;
};

struct Decayed {
  std::vector<Item> items;
};

struct Ended {
  Outcome outcome = Outcome::Victory;
};

using Any = std::variant<Refused, Entered, Left, Voted, TieBroken, Moved, Arrived, Followed, Took,
                         Dropped, Gave, Handled, Examined, Told, LockChanged, Revealed, CameApart,
                         StatusEnded, Provoked, FightBegan, JoinedFight, RoundBegan, TurnBegan,
                         Waiting, DeedKept, TurnTimedOut, Struck, Died, Fell, Rose, Woke, Displaced,
                         FightEnded, Rested, PostureChanged, Restored, Decayed, Meddled, Ended>;

}  // namespace event

struct Event {
  std::uint64_t number = 0;       ///< From 1, without gaps, within a game.
  std::vector<HeroId> witnesses;  ///< Those who could perceive it when it happened.
  event::Any what;
};

}  // namespace world
