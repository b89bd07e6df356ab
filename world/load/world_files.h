#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "world/load/report.h"

namespace world {

inline constexpr std::size_t kMostFileBytes = 64UL << 20U;
inline constexpr std::size_t kMostWorldBytes = 256UL << 20U;
inline constexpr std::size_t kMostWorldFiles = 10'000;

/// The file's stem or the folder's name.
[[nodiscard]] std::string world_id(const std::string& path);

/// "es" for "town.es.lang.json" or "es.lang.json"; empty for a file that is no translation.
[[nodiscard]] std::string language_of_file(const std::string& path);

/// The file and its translations, or the folder's .json files at any depth and in name order.
[[nodiscard]] std::vector<std::string> list_world_files(const std::string& path, Report& report);
[[nodiscard]] std::vector<Source> read_world_files(const std::string& path, Report& report);

/// The paths of the worlds in a folder, in name order. Throws std::runtime_error.
[[nodiscard]] std::vector<std::string> find_worlds(const std::string& folder);

}  // namespace world
