#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "world/model/world.h"

namespace test {

struct RandomPlay {
  /// Some of what its world's hints test, as it stood at the end. Not all of it held at the start.
  std::optional<world::Condition> goal;
  std::string log;
};

/// Plays a random_world() blindly. In a party, players also leave and join.
[[nodiscard]] RandomPlay play_at_random(const world::World& world, std::uint64_t seed, int heroes);

}  // namespace test
