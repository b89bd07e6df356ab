// For the subcommands that write a world, and then say how to play it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "world/load/report.h"

namespace mud {

/// The path as a command can take it. Throws std::runtime_error unless it is new or an empty
/// folder.
[[nodiscard]] std::string unused_folder(const std::string& given);

/// The folder's name. Throws std::runtime_error if a server would not offer a world by that id.
[[nodiscard]] std::string new_world_id(const std::filesystem::path& folder);

/// All of them or none. Throws std::runtime_error.
void write_files(const std::filesystem::path& folder, const std::vector<world::Source>& files);

/// The commands that edit, play and serve the world in `folder`, which is found in `worlds_dir`.
[[nodiscard]] std::string how_to_play(const std::filesystem::path& folder,
                                      const std::filesystem::path& worlds_dir,
                                      const std::string& id);

/// In quotes, if a shell would need them.
[[nodiscard]] std::string shell_word(const std::string& word);

}  // namespace mud
