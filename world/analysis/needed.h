#pragma once

#include "world/model/world.h"

namespace world {

/// Whether a puzzle, a lock or a quest might need the item. It reads the whole world.
[[nodiscard]] bool is_needed(const World& world, ItemId id);

}  // namespace world
