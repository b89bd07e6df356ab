#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "world/load/report.h"

namespace world::diku {

enum class Family : std::uint8_t { Circle, Rom };

struct Counts {
  std::size_t zones = 0;
  std::size_t rooms = 0;
  std::size_t exits = 0;
  std::size_t mobs = 0;
  std::size_t objects = 0;
  std::size_t resets = 0;
  std::size_t shops = 0;
};

/// The statistics and diagnostics of an import.
struct Tally {
  Counts read;
  Counts written;
  std::size_t exits_to_nowhere = 0;  ///< This and `door_sides` count what was read.
  std::size_t door_sides = 0;
  /// What was left out, by description.
  std::map<std::string, std::size_t, std::less<>> skipped;
  std::map<std::string, std::size_t> encodings;  ///< How many files were read in each.
  Report report;

  void skip(std::string_view kind, std::size_t count = 1);
};

/// A progress callback, called for each file read and each record converted.
using Progress = std::function<void(std::string_view doing, std::size_t done, std::size_t total)>;

struct Gathered {
  std::vector<Source> areas;    ///< Decoded, in the order of the index.
  std::vector<Source> credits;  ///< Licences and credits that lie beside them.
};

/// The files of a world folder or of a single area. Throws std::runtime_error if there are none.
/// With no `encoding`, each file's is detected.
[[nodiscard]] Gathered gather(Family family, const std::string& path, Tally& tally,
                              const std::string& encoding = {});

struct Converted {
  std::string dialect;  ///< "tbaMUD".
  /// Named relative to the new world's folder. Empty if no room was read.
  std::vector<Source> files;
};

/// Converts area files to a world that loads. What cannot be read or converted is noted in `tally`.
[[nodiscard]] Converted convert(Family family, const std::vector<Source>& areas, Tally& tally,
                                const Progress& progress = {});

}  // namespace world::diku
