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
  std::uint64_t key = 0;  ///< Equal for states that play the same.
  std::vector<std::uint64_t> facts;
};

/// An estimate of a position's memory use.
[[nodiscard]] std::size_t bytes_of(const Position& position);

struct Successor {
  Position position;
  Route route;
  bool safe = false;
};

/// The graph of a world's states, with edges found by running the real rules.
///
/// Rooms that the hero can walk between, both ways and with no side effect, count as one place. An
/// edge is a walk within the place and then one move.
class StateSpace {
 public:
  /// `worlds` are copies of one world that differ in who wins initiative. A move that starts a
  /// fight is tried in each.
  StateSpace(std::vector<const World*> worlds, const Relevance& relevance)
      : worlds_(std::move(worlds)), relevance_(relevance) {}

  [[nodiscard]] Position position_of(Game game) const;
  [[nodiscard]] std::vector<Position> starts(std::uint64_t seed);
  /// The next states in which the hero has not lost, using only the moves whose Move::discards
  /// equals `discards`.
  [[nodiscard]] std::vector<Successor> successors(const Position& from, bool discards);
  /// Makes every move that can only help, in any order, since no order is better than another.
  void make_safe_moves(Position& position, Route& route);

  /// Dice other than initiative were rolled, so some states were missed.
  bool used_dice = false;
  bool fought = false;
  /// The inventory filled up, and not every way to make room was tried.
  bool overloaded = false;
  std::map<CreatureId, int> killers;

 private:
  struct Stop {
    RoomId room;
    std::size_t from = 0;
    Direction by = Direction::North;
  };

  [[nodiscard]] bool is_quiet(const State& state, RoomId room) const;
  [[nodiscard]] bool is_quiet(const State& state, const Exit& exit) const;
  /// The rooms of the hero's place (see above), nearest first.
  [[nodiscard]] std::vector<Stop> place_of(const State& state) const;
  [[nodiscard]] static std::vector<Move> walk_to(const std::vector<Stop>& place, std::size_t stop);
  /// Plays the moves. True if a fight began.
  bool make(const World& world, Game& game, const std::vector<Move>& moves);
  [[nodiscard]] bool find_gain(Position& position, Route& route,
                               std::unordered_set<std::uint64_t>& idle);

  std::vector<const World*> worlds_;
  const Relevance& relevance_;
};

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
  [[nodiscard]] std::optional<std::size_t> next(bool only_novel = false);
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

}  // namespace world
