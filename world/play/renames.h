#pragma once

#include "world/play/change.h"

namespace world {

/// Gives all that the game holds under a former id its present one. If a rename that the game has
/// followed is taken back, as by `undo`, it follows that too.
void follow_renames(Change& change);

}  // namespace world
