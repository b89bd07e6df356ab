#pragma once

// Conditions: the tests that guard triggers, dialogue, lights and a game's endings.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/model/out_of_line.h"
#include "world/model/things.h"

namespace world {

enum class Comparison : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, More };
enum class QuestStage : std::uint8_t { Unstarted, Active, Done };

struct Condition;

namespace when {

/// Holds if every part does, and so always when there are no parts.
struct All {
  std::vector<Condition> parts;
};
struct Any {
  std::vector<Condition> parts;
};
struct None {
  std::vector<Condition> parts;
};
struct Health {
  std::optional<Placement> of;  ///< The creature to test; unset for the actor.
  Comparison comparison = Comparison::Equal;
  int number = 0;
};
struct Dead {
  std::vector<Placement> all;
};
struct In {
  RoomId room;
};
/// At least `count` heroes stand in the room: in play, not down, and with a player who has not
/// gone.
struct Occupied {
  RoomId room;
  int count = 1;
};
struct Status {
  StatusId status;
};
struct Counter {
  StatusId counter;
  int least = 0;
  int most = 0;
  bool on_hero = false;
};
struct Door {
  ExitRef way;
  OpenState open_state = OpenState::Locked;  ///< Closed also matches a locked door.
};
struct Carries {
  ItemId item;
  int count = 1;
  bool hero_only = false;
};
/// At least `count` of the item are in the room, on the floor or in an unlocked container.
struct Lies {
  ItemId item;
  int count = 1;
  RoomId room;  ///< Unset for the actor's room.
};
struct Quest {
  QuestId quest;
  QuestStage stage = QuestStage::Done;
};
struct Gold {
  int least = 0;
};
struct Level {
  int least = 0;
};
struct Class {
  ClassId id;
};
struct Affected {
  AffectId affect;
};

/// From the start of the hour `from` until the start of `to`, round the clock.
struct Hour {
  int from = 0;
  int to = 0;
};

/// The number that was typed or paid.
struct Number {
  int least = 0;
  int most = 0;
};

struct Text {
  std::vector<std::string> phrases;  ///< Folded. What was typed must be one of them.
};

struct Pet {
  CreatureId creature;
};

struct Won {
  std::string world;
  int count = 1;
};
struct Achieved {
  AchievementId achievement;
};
struct Banked {
  int least = 0;
};
struct Channel {
  std::string name;  ///< Folded.
};

}  // namespace when

struct Condition {
  OutOfLine<std::variant<when::All, when::Any, when::None, when::Health, when::Dead, when::In,
                         when::Status, when::Counter, when::Door, when::Carries, when::Lies,
                         when::Quest, when::Gold, when::Level, when::Class, when::Affected,
                         when::Hour, when::Number, when::Text, when::Pet, when::Won, when::Achieved,
                         when::Banked, when::Channel, when::Occupied>>
      test;
};

}  // namespace world
