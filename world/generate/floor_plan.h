#pragma once

// Joins an outline's rooms on a grid, so that every exit has its opposite and the map is flat.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "world/generate/outline.h"
#include "world/model/direction.h"

namespace world::generate {

/// An exit and its opposite. `from` is the room that comes earlier in the outline.
struct Link {
  enum class Kind : std::uint8_t { Open, Gate, Shortcut };

  std::size_t from = 0;
  std::size_t to = 0;
  Direction way = Direction::North;
  Kind kind = Kind::Open;

  [[nodiscard]] std::size_t beyond(std::size_t room) const { return room == from ? to : from; }
  [[nodiscard]] Direction way_from(std::size_t room) const {
    return room == from ? way : opposite_of(way);
  }
};

/// A stretch can be entered only by its gate, from an earlier one, until a shortcut is opened from
/// inside it.
struct FloorPlan {
  std::vector<Link> links;
  std::vector<std::size_t> gates;               ///< The link that each stretch's puzzle bars.
  std::vector<std::vector<std::size_t>> exits;  ///< The links of each room.

  /// The shortest way, without shortcuts.
  [[nodiscard]] std::vector<Direction> route(std::size_t from, std::size_t to) const;
};

[[nodiscard]] FloorPlan lay_out(const Outline& outline, std::size_t most_shortcuts, Dice& dice);

}  // namespace world::generate
