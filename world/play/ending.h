#pragma once

#include "world/play/change.h"

namespace world {

/// Whether the adventure is won or lost. The first time that it is, records which. A condition that
/// comes true while `change.fitting` does not count until it has been false again.
bool judge(Change& change);

}  // namespace world
