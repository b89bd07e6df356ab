#pragma once

#include <unordered_set>
#include <vector>

#include "world/analysis/routes.h"

namespace world {

/// A state of a game, as the search sees it.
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
/// Rooms that a lone hero can walk between, both ways and with no side effect, count as one place.
/// An edge is a walk within the place and then one move.
class StateSpace {
 public:
  /// `worlds` are copies of one world that differ in who wins initiative. A move that starts a
  /// fight is tried in each.
  StateSpace(std::vector<const World*> worlds, const Relevance& relevance)
      : worlds_(std::move(worlds)), relevance_(relevance) {}

  [[nodiscard]] Position position_of(Game game);
  [[nodiscard]] std::vector<Position> starts(const LineUp& line_up);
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
  std::size_t work = 0;  ///< In the units of planning::Machine::work.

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
  [[nodiscard]] static Acts walk_to(const std::vector<Stop>& place, std::size_t stop);
  /// Plays the moves. True if a fight began.
  bool make(const World& world, Game& game, const Acts& acts);
  void add_successors(const Position& from, const Acts& walk, const Move& move,
                      std::vector<Successor>& found);
  [[nodiscard]] bool find_gain(Position& position, Route& route,
                               std::unordered_set<std::uint64_t>& idle);

  std::vector<const World*> worlds_;
  const Relevance& relevance_;
};

}  // namespace world
