#pragma once

// What the prompt, GMCP and MSDP all report, in the same form in every language.

#include <cstdint>
#include <string_view>

#include "world/play/state.h"

namespace mud {

/// "n", "ne", "u".
[[nodiscard]] std::string_view short_name(world::Direction direction);
/// The number of the room that an exit leads to; 0 for a way into an adventure.
[[nodiscard]] std::int64_t number_beyond(const world::State& state, const world::Exit& exit);
/// 0 at the highest level.
[[nodiscard]] int experience_to_next_level(const world::State& state, world::HeroId id);

}  // namespace mud
