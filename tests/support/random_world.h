#pragma once

#include <cstdint>
#include <string>

namespace test {

/// A tiny adventure made of any conditions, effects and verbs, as JSON. Its `hints` have one of
/// each test of the game that the world can make.
[[nodiscard]] std::string random_world(std::uint64_t seed);

}  // namespace test
