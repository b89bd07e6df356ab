#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/load/report.h"

namespace world {

inline constexpr std::size_t kMostFileBytes = 64UL << 20U;
inline constexpr std::size_t kMostWorldBytes = 256UL << 20U;
inline constexpr std::size_t kMostWorldFiles = 10'000;
inline constexpr std::size_t kMostScriptBytes = 256UL << 10U;

/// The file's stem or the folder's name.
[[nodiscard]] std::string world_id(const std::string& path);

/// "es" for "town.es.lang.json" or "es.lang.json"; empty for a file that is no translation.
[[nodiscard]] std::string language_of_file(const std::string& path);

/// Whether a file or a folder is hidden or an editor's backup, and so no part of a world.
[[nodiscard]] bool is_skipped_name(const std::string& name);
[[nodiscard]] bool is_script_file(const std::string& path);

/// The file with the translations and scripts beside it, or the folder's .json and .lua files at
/// any depth and in name order.
[[nodiscard]] std::vector<std::string> list_world_files(const std::string& path, Report& report);
/// Texts to be read in place of what is on disk, by path. Unset for a file that is to go.
using Unsaved = std::map<std::string, std::optional<std::string>>;

/// Leaves out the scripts whose names are in no other file.
[[nodiscard]] std::vector<Source> read_world_files(const std::string& path, Report& report,
                                                   const Unsaved& unsaved = {});

/// The paths of the worlds in a folder, in name order. Throws std::runtime_error.
[[nodiscard]] std::vector<std::string> find_worlds(const std::string& folder);

}  // namespace world
