#pragma once

#include <string>

#include "world/load/load.h"

namespace mud {

/// The folder with the bundled worlds, messages and help.
[[nodiscard]] std::string data_folder();
[[nodiscard]] std::string home_folder();
/// Where the user's own store lives by default.
[[nodiscard]] std::string state_folder();

/// Loads what a WORLD argument means: a path, or else the id of a bundled world.
[[nodiscard]] world::Loaded load_named_world(const std::string& name);

}  // namespace mud
