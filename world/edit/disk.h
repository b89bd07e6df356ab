#pragma once

#include <optional>
#include <string>
#include <vector>

namespace world::edit {

/// A file to be written, made or removed.
struct Replacement {
  std::string path;
  std::string name;                   ///< For messages.
  std::string folder;                 ///< It must be inside this one, once all links are followed.
  std::optional<std::string> before;  ///< Its bytes when it was read; unset if there was none.
  std::optional<std::string> after;   ///< Unset to remove it.
};

/// Writes each file beside its place, and moves them all in only once they are all on disk. Throws
/// Refused, with nothing changed, if one cannot be written or is no longer as it was read.
void replace_files(const std::vector<Replacement>& files);

}  // namespace world::edit
