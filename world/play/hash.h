#pragma once

#include <cstdint>
#include <initializer_list>

#include "world/play/dice.h"

namespace world {

/// Recordings hold these, so it must not change.
[[nodiscard]] inline std::uint64_t hash_of(std::initializer_list<std::uint64_t> parts) {
  Dice mixer;
  for (const std::uint64_t part : parts) {
    mixer.state = Dice{mixer.state ^ part}.next();
  }
  return mixer.state;
}

}  // namespace world
