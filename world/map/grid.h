#pragma once

#include <cstddef>
#include <vector>

// Puts a connected graph with compass directions on a grid. It knows nothing of worlds.
namespace world::chart {

struct Point {
  int x = 0;
  int y = 0;  ///< Southwards.
  bool operator==(const Point&) const = default;
};

struct Edge {
  std::size_t from = 0;
  std::size_t to = 0;
  Point step;  ///< Each of -1, 0 and 1, and not both 0.
};

struct Grid {
  std::vector<Point> places;  ///< By node. No two are equal, and no row or column is empty.
  std::vector<bool> kept;     ///< By edge: it points its own way, and passes over no node.
};

/// Of edges that contradict each other, the earlier is kept. The work is bounded for each node,
/// so a huge tangle comes out with fewer edges kept rather than late.
[[nodiscard]] Grid arrange(std::size_t nodes, const std::vector<Edge>& edges);

}  // namespace world::chart
