#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace world {

/// In the order that exits are listed.
enum class Direction : std::uint8_t {
  North,
  East,
  South,
  West,
  Northeast,
  Southeast,
  Southwest,
  Northwest,
  Up,
  Down,
};

struct DirectionWords {
  Direction direction;
  std::string_view name;
  std::string_view abbreviation;
  int east = 0;
  int south = 0;
};

inline constexpr std::array<DirectionWords, 10> kDirections{{
    {Direction::North, "north", "n", 0, -1},
    {Direction::East, "east", "e", 1, 0},
    {Direction::South, "south", "s", 0, 1},
    {Direction::West, "west", "w", -1, 0},
    {Direction::Northeast, "northeast", "ne", 1, -1},
    {Direction::Southeast, "southeast", "se", 1, 1},
    {Direction::Southwest, "southwest", "sw", -1, 1},
    {Direction::Northwest, "northwest", "nw", -1, -1},
    {Direction::Up, "up", "u"},
    {Direction::Down, "down", "d"},
}};

/// The direction's key in world files.
constexpr std::string_view name_of(Direction direction) {
  return kDirections.at(static_cast<std::size_t>(direction)).name;
}

constexpr Direction opposite_of(Direction direction) {
  constexpr std::array<std::size_t, 10> kOpposites{2, 3, 0, 1, 6, 7, 4, 5, 9, 8};
  return kDirections.at(kOpposites.at(static_cast<std::size_t>(direction))).direction;
}

/// `word` must be folded (see fold()), and be a whole name or an abbreviation.
constexpr std::optional<Direction> direction_named(std::string_view word) {
  for (const DirectionWords& words : kDirections) {
    if (word == words.name || word == words.abbreviation) {
      return words.direction;
    }
  }
  return std::nullopt;
}

}  // namespace world
