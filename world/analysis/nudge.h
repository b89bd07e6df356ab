#pragma once

#include <optional>
#include <vector>

#include "world/analysis/playing.h"

namespace world {

/// What to do next in an adventure that is under way.
struct Nudge {
  enum class Kind : std::uint8_t {
    Unknown,
    Step,
    LostAsTheyAre,  ///< It is proved that these heroes cannot win. With another they might.
    Lost,           ///< It is proved that nobody can.
  };

  Kind kind = Kind::Unknown;
  // The rest is for a Step.
  HeroId hero;
  std::vector<Direction> walk;
  RoomId room;                 ///< Where that leads.
  std::optional<Order> order;  ///< None if it is enough to be there.
  bool must_split = false;     ///< It takes `party mode free`, which the party is not in.
  bool must_fight = false;     ///< A fight has to be ended first.
  std::uint64_t topic = 0;     ///< Of what the plan does first.
};

/// It takes about a second at most, by a count of its work rather than by the clock.
/// It keeps to the topic of the `last` one if it can, so that hints do not lead to and fro.
[[nodiscard]] Nudge nudge_for(const World& world, Game game, const Nudge& last = {});

}  // namespace world
