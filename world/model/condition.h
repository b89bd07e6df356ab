#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "world/model/things.h"

namespace world {

enum class Comparison : std::uint8_t { Less, AtMost, Equal, Unequal, AtLeast, More };
enum class QuestStage : std::uint8_t { Unstarted, Active, Done };

struct Condition;

namespace when {

/// With no parts it always holds.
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
  std::optional<Placement> of;  ///< None is the actor.
  Comparison comparison = Comparison::Equal;
  int number = 0;
};
struct Dead {
  std::vector<Placement> all;
};
struct In {
  RoomId room;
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
  Way way;
  Lid lid = Lid::Locked;  ///< Closed holds of a locked door too.
};
struct Carries {
  ItemId item;
  int count = 1;
  bool hero_only = false;
};
struct Lies {
  ItemId item;
  int count = 1;
  RoomId room;  ///< None is the actor's.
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

}  // namespace when

struct Condition {
  std::variant<when::All, when::Any, when::None, when::Health, when::Dead, when::In, when::Status,
               when::Counter, when::Door, when::Carries, when::Lies, when::Quest, when::Gold,
               when::Level, when::Class, when::Affected>
      test;
};

}  // namespace world
