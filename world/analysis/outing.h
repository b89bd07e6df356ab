#pragma once

// One round of the planner: some heroes walk, by the real rules, to where something can be done.

#include <deque>
#include <queue>
#include <set>
#include <vector>

#include "world/analysis/guide.h"
#include "world/analysis/moves.h"
#include "world/analysis/planning/estimate.h"

namespace world {

/// What the planner and its outings share.
struct Expedition {
  const World& world;
  const Guide& guide;
  const Relevance& relevance;
  bool is_thrifty = false;  ///< It saves whatever runs down, at the cost of more commands.
  std::size_t work = 0;     ///< In the units of planning::Machine::work.
  Touched touched;
  std::map<CreatureId, int> killers;
};

/// A game, and how it was come by.
struct Trip {
  Game game;
  Acts acts;  ///< Since the last that is known.
  planning::Situation situation;
  std::uint64_t progress = 0;  ///< See Guide::progress_of(). It covers the heroes' gear too.
  int length = 0;              ///< The acts since the start.
  int burnt = 0;               ///< The ticks in which something ran down.
  std::size_t deed = 0;        ///< Of `acts`, the one that the walk was for; past the end if none.

  [[nodiscard]] bool is_won() const { return game.progress.outcome == Outcome::Victory; }
  [[nodiscard]] bool is_lost() const { return game.progress.outcome == Outcome::Defeat; }
};

/// Brings a trip's situation and progress up to date with its game.
void take_stock(Expedition& expedition, Trip& trip);

/// Where a band of heroes gets by doing one of the errands, for the nearest `most` of them. With no
/// errands, by doing anything at all. The first of the band leads.
[[nodiscard]] std::vector<Trip> outings(Expedition& expedition, const Trip& from,
                                        const std::vector<HeroId>& band,
                                        const std::vector<planning::Errand>* errands,
                                        std::size_t most);

}  // namespace world
