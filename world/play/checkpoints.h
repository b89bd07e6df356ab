#pragma once

// A checkpoint is a copy of an adventure, to which a party that has lost can go back.

#include "world/play/change.h"

namespace world {

/// What going back costs in the score, on top of the time that was lost.
inline constexpr int kRewindTicks = 50;

/// Call at the end of an action. Copies the game if a `checkpoint` effect has run.
void keep_checkpoint(Change& change);
/// Null unless the game is lost, and has one.
[[nodiscard]] const Checkpoint* way_back(const Game& game);
/// Does nothing if there is no way back.
void rewind(Change& change);

}  // namespace world
