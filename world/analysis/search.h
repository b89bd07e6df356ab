#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "world/analysis/routes.h"

namespace world {

/// A state of the lone hero's game, as the search sees it.
struct Position {
  Game game;
  std::uint64_t key = 0;  ///< The same for states that nothing could tell apart.
  std::vector<std::uint64_t> facts;
};

/// An estimate of the memory that it takes.
[[nodiscard]] std::size_t bytes_of(const Position& position);

struct Successor {
  Position position;
  Route route;
  bool safe = false;
};

/// The states of a world, and the steps between them, by the real rules.
///
/// Rooms that the hero can walk between, both ways and with nothing coming of it, count as one
/// place: a step is a walk within it and then one move.
class StateSpace {
 public:
  /// Each world is the same one with another initiative. A step that starts a fight is tried in
  /// all.
  StateSpace(std::vector<const World*> worlds, const Relevance& relevance)
      : worlds_(std::move(worlds)), relevance_(relevance) {}

  [[nodiscard]] Position position_of(Game game) const;
  [[nodiscard]] std::vector<Position> starts(std::uint64_t seed);
  /// Those in which the hero has not lost: by the moves that discard something, or by all the
  /// others.
  [[nodiscard]] std::vector<Successor> successors(const Position& from, bool discards);
  /// Makes every move that can only help, in any order, since no order is better than another.
  void take_all_gains(Position& position, Route& route);

  bool gambled = false;  ///< Other dice than initiative's were thrown, so some states were missed.
  bool fought = false;
  bool overloaded =
      false;  ///< The hero could carry no more, and not every way to make room was tried.
  std::map<CreatureId, int> killers;

 private:
  struct Stop {
    RoomId room;
    std::size_t from = 0;
    Direction by = Direction::North;
  };

  [[nodiscard]] bool is_quiet(const State& state, RoomId room) const;
  [[nodiscard]] bool is_quiet(const State& state, const Exit& exit) const;
  /// Nearest first.
  [[nodiscard]] std::vector<Stop> place_of(const State& state) const;
  [[nodiscard]] static std::vector<Move> walk_to(const std::vector<Stop>& place, std::size_t stop);
  /// True if a fight began.
  bool make(const World& world, Game& game, const std::vector<Move>& moves);
  [[nodiscard]] bool find_gain(Position& position, Route& route,
                               std::unordered_set<std::uint64_t>& idle);

  std::vector<const World*> worlds_;
  const Relevance& relevance_;
};

/// Nodes to expand. Those that make some fact true for the first time go first, which finds deep
/// states early, and by routes with nothing needless in them.
class Frontier {
 public:
  struct Node {
    std::optional<Position> position;  ///< Until it is taken.
    std::size_t parent = 0;
    Route route;  ///< From the parent.
  };

  /// False if it has been added before.
  bool add(Position position, std::size_t parent, Route route);
  /// None when there are no more.
  [[nodiscard]] std::optional<std::size_t> next(bool only_novel = false);
  [[nodiscard]] Position take(std::size_t node);
  [[nodiscard]] std::size_t parent_of(std::size_t node) const { return nodes_[node].parent; }
  [[nodiscard]] Route route_to(std::size_t node) const;

  [[nodiscard]] bool is_empty() const { return queues_[0].empty() && queues_[1].empty(); }
  [[nodiscard]] const std::unordered_set<std::uint64_t>& keys() const { return keys_; }
  /// An estimate.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  static constexpr std::size_t kRoot = SIZE_MAX;

 private:
  std::deque<Node> nodes_;
  std::array<std::deque<std::size_t>, 2> queues_;
  std::unordered_set<std::uint64_t> keys_;
  std::unordered_set<std::uint64_t> facts_;
  std::size_t bytes_ = 0;
};

}  // namespace world
