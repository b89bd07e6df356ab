#pragma once

// The moves that the solver tries. It plays with a single hero.

#include <cstdint>
#include <optional>
#include <vector>

#include "world/analysis/relevance.h"
#include "world/play/apply.h"
#include "world/play/state.h"

namespace world {

inline constexpr HeroId kLoneHero{1};

/// Identifies an order by its verb and the kinds of the things in it, so that it is the same under
/// any dice.
using Label = std::uint64_t;

struct Move {
  Label label = 0;
  Order order;
  bool safe = false;      ///< It can only help, so the solver makes it without branching.
  bool discards = false;  ///< It only gets rid of an item, so the solver tries it last.
  std::optional<Item> after_dropping;  ///< An item to drop first, to make room.
};

/// What is worth trying for the lone hero where they stand, walking included.
[[nodiscard]] std::vector<Move> moves_from(const State& state, const Relevance& relevance);
[[nodiscard]] Move drop_move(Item item);
[[nodiscard]] Move go_move(Direction direction);

/// The TimeUp to send at once when playing with no clock: for an automatic turn, or a round with an
/// action queued. `waiting` lets one round pass with none queued.
[[nodiscard]] std::optional<action::TimeUp> due_at_once(const State& state, bool& waiting);
/// Applies the order and the turns that follow at once, as `rushlight play` would. Returns all the
/// events.
std::vector<Event> give_order(const World& world, Game& game, const Order& order,
                              Touched* touched = nullptr);
/// A new game with the lone hero in it.
[[nodiscard]] Game lone_game(const World& world, std::uint64_t seed, Touched* touched = nullptr);

/// A hash for each part of the game's state that can affect winning. The dice, the clock, the ids
/// of spawned things and the hero's room are left out.
[[nodiscard]] std::vector<std::uint64_t> facts_of(const State& state, const Relevance& relevance);
[[nodiscard]] std::uint64_t hash_of(std::initializer_list<std::uint64_t> parts);

}  // namespace world
