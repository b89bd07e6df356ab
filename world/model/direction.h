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
};

inline constexpr std::array<DirectionWords, 10> kDirections{{
    {Direction::North, "north", "n"},
    {Direction::East, "east", "e"},
    {Direction::South, "south", "s"},
    {Direction::West, "west", "w"},
    {Direction::Northeast, "northeast", "ne"},
    {Direction::Southeast, "southeast", "se"},
    {Direction::Southwest, "southwest", "sw"},
    {Direction::Northwest, "northwest", "nw"},
    {Direction::Up, "up", "u"},
    {Direction::Down, "down", "d"},
}};

/// Its key in world files.
constexpr std::string_view name_of(Direction direction) {
  return kDirections.at(static_cast<std::size_t>(direction)).name;
}

/// `word` is folded, and a whole name or an abbreviation.
constexpr std::optional<Direction> direction_named(std::string_view word) {
  for (const DirectionWords& words : kDirections) {
    if (word == words.name || word == words.abbreviation) {
      return words.direction;
    }
  }
  return std::nullopt;
}

}  // namespace world
