#pragma once

#include "world/generate/floor_plan.h"
#include "world/generate/manuscript.h"

namespace world::generate {

/// Writes the puzzles, fights, rewards, people, quests and hints into the rooms. All that a puzzle
/// needs is put before its gate and nothing uses it up elsewhere, so there are no dead ends.
[[nodiscard]] Manuscript compose(const Theme& theme, const Outline& outline, const FloorPlan& plan,
                                 Dice& dice);

}  // namespace world::generate
