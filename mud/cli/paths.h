#pragma once

#include <string>

namespace world {
struct Loaded;
struct Stack;
}  // namespace world

namespace mud {

/// The folder with the bundled worlds, messages and help.
[[nodiscard]] std::string data_folder();
/// ./config.ini, or else the installed one. Empty if there is none.
[[nodiscard]] std::string usual_config_file();
/// With symlinks unresolved, so that a restart follows one that has been swapped.
[[nodiscard]] std::string binary_as_started();
[[nodiscard]] std::string version();
[[nodiscard]] std::string home_folder();
/// Where the user's own store lives by default.
[[nodiscard]] std::string state_folder();

/// What a WORLD argument means: a path, or else the id of a bundled world. It has no layers if
/// there is neither.
[[nodiscard]] world::Stack find_named_world(const std::string& name);
/// Loads it, or else reports that it is missing.
[[nodiscard]] world::Loaded load_named_world(const std::string& name);

}  // namespace mud
