#pragma once

#include <cstdint>

namespace world {

/// SplitMix64: the same rolls from the same seed with every compiler and library.
struct Dice {
  std::uint64_t state = 0;

  std::uint64_t next() {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
  }

  /// From 0 to `count` - 1.
  std::uint64_t below(std::uint64_t count) { return next() % count; }

  bool operator==(const Dice&) const = default;
};

}  // namespace world
