#pragma once

#include "world/play/change.h"

namespace world {

/// Whether the adventure has been won or lost; records the outcome the first time. A condition that
/// comes true while `change.reconciling` does not count until it has been false again.
bool check_ending(Change& change);

}  // namespace world
