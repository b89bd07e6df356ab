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
  Point step;  ///< The direction: x and y are each -1, 0 or 1, and not both 0.
};

struct Grid {
  std::vector<Point> places;  ///< By node. No two are equal, and no row or column is empty.
  /// By edge: whether it runs in its own direction and crosses no node.
  std::vector<bool> kept;
};

/// Of edges that contradict each other, the earlier is kept. The work per node is bounded, so a
/// huge tangle loses edges instead of taking long.
[[nodiscard]] Grid arrange(std::size_t nodes, const std::vector<Edge>& edges);

}  // namespace world::chart
