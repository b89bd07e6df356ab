#include "world/map/grid.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "world/map/axis.h"

namespace world::chart {

namespace {

constexpr std::int64_t kWorkForEachNode = 3000;
/// Up to this many nodes, each way to resolve an overlap is scored on the whole layout.
constexpr std::size_t kMostNodesJudged = 150;
/// An edge over more cells than this is too long to follow, and is not drawn as a line.
constexpr std::int64_t kLongestEdge = 256;

/// The rectangle between two nodes: an edge, or one node named twice.
struct Span {
  std::size_t one = 0;
  std::size_t other = 0;
  [[nodiscard]] bool is_node() const { return one == other; }
};
using Clash = std::pair<Span, Span>;

int sign_of(int number) { return std::clamp(number, -1, 1); }

std::int64_t cell_key(Point point) { return std::int64_t{point.x} * 0x100000001LL + point.y; }

/// The cells that a line between two boxes may touch, or none if they are too many. A slanting one
/// runs from corner to corner, and so misses the rows and columns of its ends.
std::optional<std::vector<Point>> cells_between(Point a, Point b) {
  const auto inside = [](int p, int q) {
    return p == q ? std::pair(p, p) : std::pair(std::min(p, q) + 1, std::max(p, q) - 1);
  };
  const auto [left, right] = inside(a.x, b.x);
  const auto [top, bottom] = inside(a.y, b.y);
  if (std::int64_t{right - left + 1} * (bottom - top + 1) > kLongestEdge) {
    return std::nullopt;
  }
  std::vector<Point> cells;
  for (int x = left; x <= right && top <= bottom; ++x) {
    for (int y = top; y <= bottom; ++y) {
      cells.push_back({x, y});
    }
  }
  return cells;
}

/// Where nodes fall if every edge is one cell long, the earlier edges counting first.
std::array<Axis, 2> first_guess(std::size_t nodes, const std::vector<Edge>& edges) {
  std::vector<std::vector<std::size_t>> edges_at(nodes);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    edges_at[edges[i].from].push_back(i);
    edges_at[edges[i].to].push_back(i);
  }
  std::vector<int> x(nodes);
  std::vector<int> y(nodes);
  std::vector<bool> placed(nodes);
  placed[0] = true;
  std::set<std::size_t> frontier(edges_at[0].begin(), edges_at[0].end());
  while (!frontier.empty()) {
    const Edge& edge = edges[frontier.extract(frontier.begin()).value()];
    const int way = placed[edge.from] ? 1 : -1;
    const std::size_t known = way > 0 ? edge.from : edge.to;
    const std::size_t next = way > 0 ? edge.to : edge.from;
    if (!placed[next]) {
      placed[next] = true;
      x[next] = x[known] + way * edge.step.x;
      y[next] = y[known] + way * edge.step.y;
      frontier.insert(edges_at[next].begin(), edges_at[next].end());
    }
  }
  return {Axis(std::move(x)), Axis(std::move(y))};
}

/// Renumbers one coordinate from 0, without gaps and in the same order.
void close_gaps(std::vector<Point>& places, int Point::*coordinate) {
  std::map<int, int> ranks;
  for (const Point& place : places) {
    ranks[place.*coordinate];
  }
  int next = 0;
  for (auto& entry : ranks) {
    entry.second = next++;
  }
  for (Point& place : places) {
    place.*coordinate = ranks[place.*coordinate];
  }
}

class Arranger {
 public:
  Arranger(std::size_t nodes, const std::vector<Edge>& edges)
      : nodes_(nodes), edges_(edges), axes_(first_guess(nodes, edges)) {}

  Grid run() {
    refill();
    for (const Edge& edge : edges_) {
      const Moments before = now();
      if (align(axes_[0], edge, edge.step.x) && align(axes_[1], edge, edge.step.y)) {
        aligned_.push_back({edge.from, edge.to});
      } else {
        go_back(before);
      }
    }
    refill();
    for (bool moved = true; moved && work_ > 0;) {
      moved = false;
      for (const Clash& clash : clashes()) {
        moved = (work_ > 0 && meet(clash) && part(clash)) || moved;
      }
    }
    refill();
    if (nodes_ <= kMostNodesJudged) {
      shorten();
    }
    return finish();
  }

 private:
  using Moments = std::array<Axis::Moment, 2>;

  void refill() { work_ = kWorkForEachNode * static_cast<std::int64_t>(nodes_); }
  [[nodiscard]] Point place(std::size_t node) const { return {axes_[0][node], axes_[1][node]}; }
  [[nodiscard]] Moments now() const { return {axes_[0].now(), axes_[1].now()}; }

  void go_back(const Moments& moments) {
    axes_[0].go_back(moments[0]);
    axes_[1].go_back(moments[1]);
  }

  bool align(Axis& axis, const Edge& edge, int step) {
    return (step < 0 || axis.demand(edge.from, edge.to, step, work_)) &&
           (step > 0 || axis.demand(edge.to, edge.from, -step, work_));
  }

  /// The span with its nodes in ascending order along the axis.
  static Span along(const Axis& axis, Span span) {
    return axis[span.one] <= axis[span.other] ? span : Span{span.other, span.one};
  }

  [[nodiscard]] bool meet(const Clash& clash) const {
    return std::all_of(axes_.begin(), axes_.end(), [&](const Axis& axis) {
      const Span a = along(axis, clash.first);
      const Span b = along(axis, clash.second);
      return axis[a.one] <= axis[b.other] && axis[b.one] <= axis[a.other];
    });
  }

  /// The nodes and edges that share a cell.
  std::vector<Clash> clashes() {
    std::vector<Clash> found;
    std::unordered_map<std::int64_t, Span> taken(2 * nodes_);
    const auto take = [&](Point cell, Span span) {
      work_ -= 2;
      if (const auto [holder, is_new] = taken.emplace(cell_key(cell), span); !is_new) {
        found.emplace_back(holder->second, span);
      }
    };
    for (std::size_t node = 0; node < nodes_; ++node) {
      take(place(node), {node, node});
    }
    for (const Span& span : aligned_) {
      if (const auto cells = cells_between(place(span.one), place(span.other))) {
        for (const Point cell : *cells) {
          take(cell, span);
        }
      }
    }
    return found;
  }

  /// A covered node is worse than a crossing, which is worse than a long edge.
  std::int64_t ugliness() {
    std::int64_t sum = 0;
    for (const Clash& clash : clashes()) {
      sum += clash.first.is_node() ? 100 : 40;
    }
    for (const Span& span : aligned_) {
      for (const Axis& axis : axes_) {
        sum += std::abs(axis[span.one] - axis[span.other]);
      }
    }
    return sum;
  }

  /// Separates two overlapping spans. `side`, from 0 to 3, picks the axis and which goes first.
  bool part_on(const Clash& clash, std::size_t side) {
    Axis& axis = axes_.at(side / 2);
    const Span low = along(axis, side % 2 == 0 ? clash.first : clash.second);
    const Span high = along(axis, side % 2 == 0 ? clash.second : clash.first);
    return axis.demand(low.other, high.one, 1, work_);
  }

  bool part(const Clash& clash) {
    std::optional<std::size_t> best;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::size_t side = 0; side < 4; ++side) {
      const Moments before = now();
      const std::int64_t work_before = work_;
      if (part_on(clash, side)) {
        const std::int64_t cost = nodes_ <= kMostNodesJudged ? ugliness() : work_before - work_;
        if (cost < least) {
          least = cost;
          best = side;
        }
        go_back(before);
      }
    }
    return best && part_on(clash, *best);
  }

  /// Shortens the edges that earlier pushes have stretched.
  void shorten() {
    std::int64_t least = ugliness();
    for (const Span& span : aligned_) {
      for (Axis& axis : axes_) {
        const auto [low, high] = along(axis, span);
        for (int length = axis[high] - axis[low] - 1; length > 0 && work_ > 0; --length) {
          const Axis::Moment before = axis.now();
          const std::int64_t cost = axis.demand(high, low, -length, work_) ? ugliness() : least + 1;
          if (cost > least) {
            axis.go_back(before);
            break;
          }
          least = cost;
        }
      }
    }
  }

  /// Nodes that still share a cell go to spare rows at the foot.
  [[nodiscard]] std::vector<Point> distinct_places() const {
    std::vector<Point> places(nodes_);
    int foot = std::numeric_limits<int>::min();
    std::set<int> columns;
    for (std::size_t node = 0; node < nodes_; ++node) {
      places[node] = place(node);
      foot = std::max(foot, places[node].y);
      columns.insert(places[node].x);
    }
    std::set<std::int64_t> taken;
    auto column = columns.end();
    for (Point& one : places) {
      if (!taken.insert(cell_key(one)).second) {
        if (column == columns.end()) {
          column = columns.begin();
          ++foot;
        }
        one = {*column++, foot};
      }
    }
    close_gaps(places, &Point::x);
    close_gaps(places, &Point::y);
    return places;
  }

  [[nodiscard]] Grid finish() const {
    Grid grid{distinct_places()};
    std::set<std::int64_t> taken;
    for (const Point& one : grid.places) {
      taken.insert(cell_key(one));
    }
    for (const Edge& edge : edges_) {
      const Point a = grid.places[edge.from];
      const Point b = grid.places[edge.to];
      const bool points = Point{sign_of(b.x - a.x), sign_of(b.y - a.y)} == edge.step;
      const auto cells = points ? cells_between(a, b) : std::nullopt;
      grid.kept.push_back(cells && std::none_of(cells->begin(), cells->end(), [&](Point cell) {
                            return taken.contains(cell_key(cell));
                          }));
    }
    return grid;
  }

  std::size_t nodes_;
  const std::vector<Edge>& edges_;
  std::array<Axis, 2> axes_;
  std::vector<Span> aligned_;
  std::int64_t work_ = 0;
};

}  // namespace

Grid arrange(std::size_t nodes, const std::vector<Edge>& edges) {
  return nodes == 0 ? Grid() : Arranger(nodes, edges).run();
}

}  // namespace world::chart
