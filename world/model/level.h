#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/model/ids.h"

namespace world {

enum class Terrain : std::uint8_t { Rock, Wall, Floor, Water, Chasm, Door };

struct Cell {
  RoomId id;  ///< Walls are not rooms, but have ids so that the map can remember them.
  Terrain terrain = Terrain::Rock;
  char mark = ' ';  ///< Its character on the map.
};

/// A dungeon level: a grid of tiles, in which each walkable tile is a room.
struct Level {
  std::string key;
  int width = 0;
  int height = 0;
  int sight = 0;
  std::vector<Cell> cells;

  /// Outside the grid, the cell is Rock.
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
