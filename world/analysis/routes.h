#pragma once

#include <optional>
#include <vector>

#include "world/analysis/moves.h"

namespace world {

using Route = std::vector<Label>;

struct Played {
  Game game;
  Route route;
  bool fought = false;
};

/// Plays a route in a new game. With `loosely`, a fight that lasts longer than the route expects is
/// fought to its end.
[[nodiscard]] Played follow(const World& world, const Relevance& relevance, const Route& route,
                            std::uint64_t seed, bool loosely);

/// The order that a label means in this state, if it means any.
[[nodiscard]] std::optional<Order> order_labelled(const State& state, const Relevance& relevance,
                                                  Label label);

}  // namespace world
