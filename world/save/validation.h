#pragma once

#include "world/play/game.h"

namespace world {

/// Checks that the parts of a loaded save agree with one another. Throws std::runtime_error, naming
/// the cause, if they do not.
void validate_save(const Game& game, bool is_shared);

}  // namespace world
