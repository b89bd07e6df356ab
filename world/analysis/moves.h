#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/analysis/relevance.h"
#include "world/play/apply.h"
#include "world/play/state.h"

namespace world {

inline constexpr HeroId kLoneHero{1};

/// Names an order by the kinds of the things in it, and so is the same whatever the dice have done.
using Label = std::uint64_t;

struct Move {
  Label label = 0;
  Order order;
  bool safe = false;      ///< It can only help.
  bool discards = false;  ///< It puts something down for no reason but the player's own.
  std::optional<Item> after_dropping;  ///< To free the hand.
};

/// What is worth trying for the lone hero where they stand, walking included.
[[nodiscard]] std::vector<Move> moves_from(const State& state, const Relevance& relevance);
[[nodiscard]] Move drop_move(Item item);
[[nodiscard]] Move go_move(Direction direction);

/// With no clock, what is due at once: an automatic turn, or a round for which a deed is ready.
/// `waiting` lets one round go by with none.
[[nodiscard]] std::optional<action::TimeUp> due_at_once(const State& state, bool& waiting);
/// Gives the order as `rushlight play` would, and returns all that comes of it.
std::vector<Event> give_order(const World& world, Game& game, const Order& order,
                              Touched* touched = nullptr);
/// A new game with the lone hero in it.
[[nodiscard]] Game lone_game(const World& world, std::uint64_t seed, Touched* touched = nullptr);

/// The parts of a game that can make a difference, each as a hash. The dice, the clock, the ids of
/// things made in play and the hero's room are not among them.
[[nodiscard]] std::vector<std::uint64_t> facts_of(const State& state, const Relevance& relevance);
[[nodiscard]] std::uint64_t hash_of(std::initializer_list<std::uint64_t> parts);

}  // namespace world
