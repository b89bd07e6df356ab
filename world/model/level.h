#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/model/ids.h"

namespace world {

enum class Terrain : std::uint8_t { Rock, Wall, Floor, Water, Chasm, Door };

struct Cell {
  RoomId id;  ///< Walls have one too, to be remembered by, though they are no rooms.
  Terrain terrain = Terrain::Rock;
  char mark = ' ';  ///< On the map.
};

/// A grid of tiles.
struct Level {
  std::string key;
  int width = 0;
  int height = 0;
  int sight = 0;
  std::vector<Cell> cells;

  /// Rock outside the grid.
  [[nodiscard]] Cell at(int x, int y) const {
    const bool inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? cells[static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
                          static_cast<std::size_t>(x)]
                  : Cell{};
  }
};

/// Where a room is in a level.
struct Tile {
  LevelId level;
  int x = 0;
  int y = 0;
  bool landmark = false;
};

}  // namespace world
