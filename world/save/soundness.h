#pragma once

#include "world/play/game.h"

namespace world {

/// Throws std::runtime_error, naming the cause, if the parts of a game that was saved between two
/// commands do not fit one another.
void require_whole(const Game& game, bool is_shared);

}  // namespace world
