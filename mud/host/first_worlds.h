#pragma once

#include "mud/realm/worlds.h"

namespace mud {

class SavedGames;

/// The worlds to start with. Diagnostics go to standard error. A faulty world runs from its last
/// good copy, or is left out. Throws std::runtime_error if that leaves no fit start world.
[[nodiscard]] Worlds first_worlds(std::vector<world::Loaded>& found, const std::string& start_id,
                                  SavedGames& saved);

}  // namespace mud
