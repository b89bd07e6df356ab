#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "world/model/ids.h"

namespace world {

/// The actions that the rules themselves know. Any other word is a world's own verb.
namespace verb {
inline constexpr std::string_view kTake = "take";
inline constexpr std::string_view kDrop = "drop";
inline constexpr std::string_view kGive = "give";
inline constexpr std::string_view kExamine = "examine";
inline constexpr std::string_view kUse = "use";
inline constexpr std::string_view kOpen = "open";
inline constexpr std::string_view kUnlock = "unlock";
inline constexpr std::string_view kLock = "lock";
}  // namespace verb

/// What must be done to an item, and where or to what, for something to happen.
struct Cue {
  std::string verb;  ///< Folded, with one spelling for each built-in action.
  RoomId room;       ///< None is anywhere.
  std::variant<std::monostate, ItemId, CreatureId, DoorId> target;
};

struct AddStatus {
  StatusId status;
  bool on_hero = false;
  int duration = 0;  ///< In points of time; 0 is for good.
};

struct RemoveStatus {
  StatusId status;
  bool on_hero = false;
};

struct SetLock {
  DoorId door;
  bool locked = false;
};

struct RevealItem {
  ItemId item;
};

struct RevealDoor {
  DoorId door;
};

struct Tell {
  std::string text;
  bool hero_only = false;
};

using Effect = std::variant<AddStatus, RemoveStatus, SetLock, RevealItem, RevealDoor, Tell>;

struct Trigger {
  Cue cue;
  std::vector<Effect> effects;
};

}  // namespace world
