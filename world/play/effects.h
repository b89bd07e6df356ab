#pragma once

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// Whether it is a hero in play in that room, or a living creature there.
[[nodiscard]] bool is_there(const State& state, RoomId room, const Thing& who);

void run_effects(Change& change, const Cause& cause, const Effects& effects);

}  // namespace world
