#pragma once

#include "world/play/change.h"

namespace world {

/// Tells the hero the next text of the first hint whose condition holds, or its last one again.
void give_hint(Change& change, HeroId id);

}  // namespace world
