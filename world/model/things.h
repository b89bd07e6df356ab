#pragma once

#include <cstdint>

#include "world/model/direction.h"
#include "world/model/ids.h"

// References to item and creature instances, and to exits.
namespace world {

struct Item {
  ThingId id;
  ItemId kind;
  HeroId lender;  ///< If from a lent starting kit, the hero it leaves with. See play/kits.h.

  bool operator==(const Item& other) const { return id == other.id && kind == other.kind; }
};

struct Creature {
  ThingId id;
  CreatureId kind;
  bool operator==(const Creature&) const = default;
};

/// Names an exit by its room and direction.
struct ExitRef {
  RoomId room;
  Direction direction = Direction::North;
  bool operator==(const ExitRef&) const = default;
};

/// A creature, and the room where the world files place it.
struct Placement {
  RoomId room;
  Creature creature;
};

/// The state of a door or a container.
enum class OpenState : std::uint8_t { Open, Closed, Locked };

}  // namespace world
