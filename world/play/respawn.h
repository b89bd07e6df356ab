#pragma once

#include "world/play/change.h"

namespace world {

/// Restores a shared world to what its files say, but for heroes and what was dropped lately.
void respawn(Change& change);

}  // namespace world
