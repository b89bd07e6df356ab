#pragma once

// Which of a theme's regions, rooms and puzzles an adventure has, and in what order.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "world/generate/theme.h"

namespace world::generate {

/// A side room has one exit, and hangs from another room in this way.
enum class Side : std::uint8_t { None, Level, Up, Down };

struct Place {
  Tree written;  ///< As the theme has it.
  std::size_t stretch = 0;
  Side side = Side::None;
  bool is_reserved = false;  ///< It is the room that its stretch's puzzle brings with it.

  /// How a side room's exit is described from outside. Null for any other room.
  [[nodiscard]] const Tree* way() const {
    return side != Side::None ? &written.at("way") : nullptr;
  }
};

/// Rooms that a hero can walk among freely. Solving its puzzle opens the next stretch.
struct Stretch {
  std::size_t region = 0;
  std::size_t first = 0;  ///< The room by which it is entered.
  std::size_t end = 0;
  const Tree* puzzle = nullptr;  ///< Null for the last, which is the antechamber and the lair.
  const Tree* kind = nullptr;    ///< The pattern for that puzzle.
};

struct Outline {
  std::vector<const Tree*> regions;
  std::vector<Stretch> stretches;
  std::vector<Place> places;

  [[nodiscard]] std::size_t region_of(std::size_t place) const {
    return stretches[places[place].stretch].region;
  }
  [[nodiscard]] std::size_t antechamber() const { return places.size() - 2; }
  [[nodiscard]] std::size_t lair() const { return places.size() - 1; }
};

/// It points into the theme. Throws std::runtime_error if the theme has too little.
[[nodiscard]] Outline outline_of(const Theme& theme, std::size_t rooms, Dice& dice);

}  // namespace world::generate
