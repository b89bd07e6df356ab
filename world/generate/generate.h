#pragma once

// Makes a whole adventure from a seed and a theme. See docs/generating.md.

#include <cstdint>
#include <map>
#include <string>

namespace world::generate {

inline constexpr int kFewestRooms = 6;
inline constexpr int kMostRooms = 200;

struct Request {
  std::uint64_t seed = 0;
  int rooms = 0;
  std::string themes_folder;  ///< data/themes.
  std::string id;             ///< The id under which it is loaded to be proved.
  std::string theme = {};     ///< A theme's name or file. If empty, the seed chooses.
};

struct Adventure {
  std::map<std::string, std::string> files;  ///< The text for each name in the world's folder.
  std::string title;
};

/// An adventure that has no warnings, is balanced, and is proved winnable. The files depend only on
/// the seed, the rooms and the themes. Safe on a worker thread. Throws std::runtime_error with the
/// cause, which for a bad theme includes its file and line.
[[nodiscard]] Adventure generate(const Request& request);

}  // namespace world::generate
