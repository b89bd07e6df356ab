#pragma once

#include <array>
#include <string_view>

namespace terminal {

struct Direction {
  std::string_view letters;  ///< As in GMCP.
  std::string_view command;  ///< The server takes English from a player of any language.
  char key;                  ///< Walks that way.
  int east;
  int south;
  std::string_view line;  ///< Joins two rooms on the map.
};

inline constexpr auto kDirections = std::to_array<Direction>({
    {"n", "north", 'w', 0, -1, "│"},
    {"e", "east", 'd', 1, 0, "─"},
    {"s", "south", 's', 0, 1, "│"},
    {"w", "west", 'a', -1, 0, "─"},
    {"ne", "northeast", 'e', 1, -1, "/"},
    {"se", "southeast", 'c', 1, 1, "\\"},
    {"sw", "southwest", 'z', -1, 1, "/"},
    {"nw", "northwest", 'q', -1, -1, "\\"},
    {"u", "up", '<', 0, 0, ""},
    {"d", "down", '>', 0, 0, ""},
});

}  // namespace terminal
