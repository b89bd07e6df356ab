#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "world/model/world.h"

// Effects and conditions that come as JSON while a game runs: from a script, or from a sequence
// that was waiting. They are read just as a world's files are.
namespace world {

template <class Read>
struct Written {
  Read value;
  std::string fault;  ///< If it is not empty, `value` is not to be used.
};

[[nodiscard]] Written<Effects> written_effects(const World& world, std::string_view json);
[[nodiscard]] Written<Condition> written_condition(const World& world, std::string_view json);
[[nodiscard]] Written<Roll> written_roll(std::string_view json);

/// Reads a list of effects one element at a time, for as long as `visit` returns true.
void each_written_step(const World& world, std::string_view json,
                       const std::function<bool(const Written<Effects>&)>& visit);

}  // namespace world
