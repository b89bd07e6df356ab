#pragma once

// Play with no cleverness, which knows nothing of the solver.

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "world/analysis/playing.h"

namespace test {

/// Everything that a hero could ask for here, whether or not it makes sense.
[[nodiscard]] std::vector<world::Order> every_order(const world::State& state, world::HeroId id);

/// Tries every order of every hero in every state.
class PlainSearch {
 public:
  PlainSearch(const world::World& world, int heroes, std::size_t most_states);

  [[nodiscard]] bool has_won() const { return has_won_; }
  /// It went through every state, and no dice were rolled.
  [[nodiscard]] bool is_exact() const { return is_exact_; }

 private:
  void add(world::Game game);

  const world::World& world_;
  std::deque<world::Game> games_;
  std::set<std::vector<std::uint64_t>> seen_;
  bool has_won_ = false;
  bool is_exact_ = true;
};

}  // namespace test
