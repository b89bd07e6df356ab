#pragma once

// Runs the effects of triggers, skills, phases, dialogue and quests.

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// Whether `who` is a hero in play in that room, or a living creature there.
[[nodiscard]] bool is_there(const State& state, RoomId room, const Thing& who);

void run_effects(Change& change, const Cause& cause, const Effects& effects);
/// The same for a part of a longer list. False if a wait has put off the rest of that list.
bool run_until_wait(Change& change, const Cause& cause, const Effects& effects);

}  // namespace world
