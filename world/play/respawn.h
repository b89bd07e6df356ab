#pragma once

#include "world/play/change.h"

namespace world {

/// Restores the parts of a shared world whose time has come to what the files say, but for heroes
/// and what was dropped lately.
void respawn(Change& change);

}  // namespace world
