#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/load/report.h"
#include "world/model/world.h"

namespace world {

struct Counts {
  std::size_t rooms = 0;
  std::size_t exits = 0;
  std::size_t items = 0;      ///< Definitions, subitems included.
  std::size_t creatures = 0;  ///< Definitions.
};

/// The result of loading a world, with its diagnostics.
struct Loaded {
  std::string id;
  std::shared_ptr<const World> world;  ///< Null if the report has an error.
  Report report;
  std::vector<Source> sources;
  Counts counts;  ///< What could be read, even if there were errors.
};

/// Merges sources, in their order, into one world.
[[nodiscard]] Loaded load_world(const std::string& id, const std::vector<Source>& sources);

/// Loads a world from a file or a folder.
[[nodiscard]] Loaded load_world(const std::string& path);

}  // namespace world
