#pragma once

#include "world/play/change.h"

namespace world {

/// Runs the zone resets that are due in a shared world. Heroes and recently dropped items stay.
void respawn(Change& change);

}  // namespace world
