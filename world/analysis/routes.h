#pragma once

#include <vector>

#include "world/analysis/moves.h"

namespace world {

/// A hero for each; ClassId() in a world where heroes choose none.
using LineUp = std::vector<ClassId>;

using Route = std::vector<Label>;

/// A game from its start.
struct Playthrough {
  Playthrough(const World& played, std::uint64_t seed, std::size_t heroes);

  void play(const Act& act);
  [[nodiscard]] State state() const { return {*world, game}; }
  [[nodiscard]] bool is_over() const { return game.progress.outcome != Outcome::Undecided; }
  [[nodiscard]] bool is_won() const { return game.progress.outcome == Outcome::Victory; }

  const World* world;
  Touched touched;
  Game game;
  Acts acts;
  bool fought = false;
  std::vector<CreatureId> killed;
};

/// Has each hero who needs a class take theirs.
void choose_classes(Playthrough& playthrough, const LineUp& line_up);
/// The move that has this label now, if any.
[[nodiscard]] std::optional<Act> act_labelled(const State& state, const Relevance& relevance,
                                              Label label);
/// Plays a route, and skips what is not on offer. With `loosely`, a fight that lasts longer than
/// the route expects is fought to its end.
void follow(Playthrough& playthrough, const Relevance& relevance, const Route& route, bool loosely);
[[nodiscard]] Route route_of(const Acts& acts);

}  // namespace world
