#pragma once

#include "world/model/ids.h"

namespace mud {

/// A shared world's game has the id of that world, and an adventure has its seed.
using GameId = world::Id<struct GameTag>;

}  // namespace mud
