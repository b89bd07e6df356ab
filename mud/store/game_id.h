#pragma once

#include "world/model/ids.h"

namespace mud {

/// A shared world's game has the id of that world, and an adventure has its seed.
using GameId = world::Id<struct GameTag>;

/// As SQLite holds it, and back.
constexpr std::int64_t row_id(GameId id) { return static_cast<std::int64_t>(id.value); }
constexpr GameId game_id(std::int64_t row) { return {static_cast<std::uint64_t>(row)}; }

}  // namespace mud
