#pragma once

#include <cstdint>
#include <string>

// Worlds made from a seed, as JSON.
namespace test {

/// Three to six rooms with keys, one-way exits, subitems, things for the one hand and statuses.
/// About half can be won.
[[nodiscard]] std::string small_world(std::uint64_t seed);
/// A tree of rooms with locked doors, each with its key somewhere before it, and a boss at the end.
[[nodiscard]] std::string maze(std::size_t rooms, std::size_t doors, std::uint64_t seed);

/// A row of locked doors, each with its own key lying before it.
[[nodiscard]] std::string corridor(std::size_t doors);

}  // namespace test
