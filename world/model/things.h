#pragma once

#include <cstdint>

#include "world/model/direction.h"
#include "world/model/ids.h"

// Handles on the particular things of a world.
namespace world {

struct Item {
  ThingId id;
  ItemId kind;
  HeroId lender;  ///< The newcomer whose kit it came from, and with whom it leaves.

  bool operator==(const Item& other) const { return id == other.id && kind == other.kind; }
};

struct Creature {
  ThingId id;
  CreatureId kind;
  bool operator==(const Creature&) const = default;
};

/// One side of an exit.
struct Way {
  RoomId room;
  Direction direction = Direction::North;
  bool operator==(const Way&) const = default;
};

/// A creature where the files put it.
struct Placement {
  RoomId room;
  Creature creature;
};

/// Of a door or a container.
enum class Lid : std::uint8_t { Open, Closed, Locked };

}  // namespace world
