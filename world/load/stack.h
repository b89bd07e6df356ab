#pragma once

// Which files make up each world, where some are overlays of others.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "world/load/world_files.h"

namespace world {

/// A world's file or folder, or an overlay's.
struct Layer {
  std::string path;
  bool is_bundled = false;  ///< An upgrade replaces it, so editors leave it alone.

  bool operator==(const Layer&) const = default;
};

/// A world, and then its overlays in the order that they apply.
struct Stack {
  std::string id;
  std::vector<Layer> layers;

  /// That of the top layer, from which the others can be found again.
  [[nodiscard]] std::string path() const;
};

/// The files of each layer in turn. An overlay's begin with the one that has `extends`.
[[nodiscard]] std::vector<Source> read_stack(const Stack& stack, Report& report,
                                             const Unsaved& unsaved = {});

/// The value of the first member with this key, found without parsing: for a file with errors.
[[nodiscard]] std::string skim_for(std::string_view text, std::string_view key);
/// The world that a file says that it extends, even if the file has errors. Otherwise empty.
[[nodiscard]] std::string extended_by(const Source& file);
/// The same for any of the files at a path.
[[nodiscard]] std::string extended_at(const std::string& path);

struct Stacks {
  std::map<std::string, Stack> by_id;  ///< One has no layers if two worlds claim its id.
  std::vector<std::string> clashes;
};

/// Sorts out the worlds in some folders. A world hides those of its id in later folders, and an
/// overlay applies after those in later folders. `extended` is extended_at(), perhaps with a cache.
/// Throws std::runtime_error.
[[nodiscard]] Stacks find_stacks(const std::vector<Layer>& folders,
                                 const std::function<std::string(const std::string&)>& extended);

/// The world at a path; or, for an overlay, the world beside it or in `bundled` that it extends,
/// with the overlays up to this one.
[[nodiscard]] Stack stack_at(const std::string& path, const std::string& bundled);

}  // namespace world
