#pragma once

#include <optional>

#include "world/analysis/guide.h"
#include "world/analysis/relevance.h"
#include "world/analysis/variants.h"

namespace world {

/// The ways of looking at one world that the parts of the solver share. Each is made when it is
/// first asked for.
class Workbench {
 public:
  explicit Workbench(const World& studied) : world(studied) {}

  const Guide& guide(std::size_t heroes) {
    std::optional<Guide>& kept = heroes > 1 ? party_ : lone_;
    return kept ? *kept : kept.emplace(world, heroes > 1);
  }
  /// See variants.h.
  const World& fair() {
    return fair_ ? *fair_ : fair_.emplace(without_flavour_triggers(world, relevance));
  }
  const World& lucky() { return lucky_ ? *lucky_ : lucky_.emplace(with_initiative(fair(), true)); }
  const World& unlucky() {
    return unlucky_ ? *unlucky_ : unlucky_.emplace(with_initiative(fair(), false));
  }
  const World& unopened() {
    return unopened_ ? *unopened_ : unopened_.emplace(without_an_opening(world));
  }

  const World& world;
  const Relevance relevance{world};

 private:
  std::optional<Guide> lone_;
  std::optional<Guide> party_;
  std::optional<World> fair_;
  std::optional<World> lucky_;
  std::optional<World> unlucky_;
  std::optional<World> unopened_;
};

}  // namespace world
