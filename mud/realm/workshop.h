#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "mud/base/observers.h"

namespace world {
struct Diagnostic;
struct Loaded;
namespace edit {
class Document;
}
}  // namespace world

namespace mud {

struct Findings;

/// The worlds' files, as the loop sees them. The host fills in these functions; where it has no
/// files, they are empty.
struct Workshop {
  /// Runs on the thread that loads worlds, so that no reload and no other job can come between its
  /// reading and its writing. It returns the world that it has saved, or null.
  using Job = std::function<const world::Loaded*(world::edit::Document&)>;
  /// `error` is empty unless the job threw, or could not be queued.
  using Report = std::function<void(const std::string& error)>;
  /// `loaded` has a world unless there is an error.
  using Generated = std::function<void(world::Loaded loaded, const std::string& error)>;

  /// With `is_new`, the Document is that of a world that has no files yet. If there can be no such
  /// Document, its stack has no layers.
  std::function<void(const std::string& world, bool is_new, Job job, Report report)> open;
  /// For what a job has saved. Returns the warnings that the world did not have before.
  std::function<std::vector<world::Diagnostic>(world::Loaded loaded)> swap_in;
  /// Reports on the adventure as it is when the solver finishes.
  std::function<void(const std::string& world, std::function<void(const Findings&)>)> solve;
  /// Makes up an adventure, off the loop. It is written nowhere.
  std::function<void(const std::string& id, std::uint64_t seed, int rooms, const Generated&)>
      generate;
  std::string only_world;  ///< If set, no other can be opened.

  /// A world's files were changed by someone else, and have been loaded or found faulty.
  Observers<const std::string&> on_reloaded;
};

}  // namespace mud
