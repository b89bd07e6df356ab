#pragma once

#include <array>
#include <deque>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "world/analysis/state_space.h"

namespace world {

/// The queue of nodes to expand. Those that make some fact true for the first time go first, which
/// finds deep states early and by direct routes.
class Frontier {
 public:
  struct Node {
    std::optional<Position> position;  ///< Reset by take(), to save memory.
    std::size_t parent = 0;
    Route route;  ///< The moves from the parent.
  };

  /// False if it has been added before.
  bool add(Position position, std::size_t parent, Route route);
  /// None when there are no more.
  [[nodiscard]] std::optional<std::size_t> next();
  [[nodiscard]] Position take(std::size_t node);
  [[nodiscard]] std::size_t parent_of(std::size_t node) const { return nodes_[node].parent; }
  [[nodiscard]] Route route_to(std::size_t node) const;

  [[nodiscard]] bool is_empty() const { return queues_[0].empty() && queues_[1].empty(); }
  [[nodiscard]] const std::unordered_set<std::uint64_t>& keys() const { return keys_; }
  /// An estimate of the memory in use.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  static constexpr std::size_t kRoot = SIZE_MAX;

 private:
  std::deque<Node> nodes_;
  std::array<std::deque<std::size_t>, 2> queues_;
  std::unordered_set<std::uint64_t> keys_;
  std::unordered_set<std::uint64_t> facts_;
  std::size_t bytes_ = 0;
};

/// Whether each state, by key, can be won.
using Verdicts = std::unordered_map<std::uint64_t, bool>;

/// Goes through every state, until it finds a win or a state that is known to lead to one.
class Search {
 public:
  /// It adds to `known` what it finds out.
  Search(StateSpace& space, std::vector<Position> starts, Verdicts& known);

  /// Goes on for about this much of StateSpace::work.
  void advance(std::size_t work);
  [[nodiscard]] bool is_done() const {
    return route_ || (frontier_.is_empty() && carrying_.empty());
  }
  [[nodiscard]] const std::optional<Route>& route() const { return route_; }
  [[nodiscard]] std::size_t states() const { return frontier_.keys().size(); }
  /// An estimate.
  [[nodiscard]] std::size_t bytes() const { return frontier_.bytes() + bytes_; }

 private:
  /// A node after its safe moves have been made.
  struct Visit {
    std::size_t node = 0;
    Position position;
    Route gains;
  };

  void expand(const Visit& visit, bool discards);
  void visit_next();

  StateSpace& space_;
  Verdicts& known_;
  Frontier frontier_;
  std::unordered_map<std::size_t, std::uint64_t> keys_;  ///< Of each node that has been visited.
  std::unordered_set<std::uint64_t> expanded_;
  std::deque<Visit> carrying_;  ///< Giving things up is tried only when nothing else is left.
  std::size_t bytes_ = 0;
  std::optional<Route> route_;
};

}  // namespace world
