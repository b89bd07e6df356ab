#pragma once

#include "world/play/change.h"

namespace world {

/// Whether the adventure is won or lost. The first time that it is, records which.
bool judge(Change& change);

}  // namespace world
