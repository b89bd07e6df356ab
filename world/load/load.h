#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/load/report.h"
#include "world/load/stack.h"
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
  /// The files of draft zones that were not loaded as they are, and the errors that are the reason.
  /// See edit/faulty_drafts.h.
  std::set<std::string> set_aside;
  std::vector<Diagnostic> draft_errors;
  std::uint64_t hash_as_read = 0;  ///< If any are set aside, hash_of() the files as they are.

  /// Those errors, and then the report's diagnostics.
  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
};

/// Good only within one process.
[[nodiscard]] std::uint64_t hash_of(const std::vector<Source>& sources);

/// Merges sources, in the order that read_stack() gives them, into one world.
[[nodiscard]] Loaded load_world(const std::string& id, std::vector<Source> sources,
                                const std::string& path = {});

[[nodiscard]] Loaded load_world(const Stack& stack, const Unsaved& unsaved = {});

/// Loads a world from a file or a folder.
[[nodiscard]] Loaded load_world(const std::string& path);

}  // namespace world
