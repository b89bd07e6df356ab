#pragma once

// What has changed in some JSON, value by value. Unlike a splice, such a change can still be made
// or taken back after other parts of the file have been edited.

#include <optional>
#include <string>
#include <vector>

#include "world/edit/json_file.h"

namespace world::edit {

/// A value that was added, replaced or removed. If the path ends in an index, it is an element that
/// was added or removed, and is found by its value.
struct Difference {
  Path path;
  std::optional<std::string> before;
  std::optional<std::string> after;
  std::size_t containers = 0;  ///< How many of those around it came or went with it.
};

void fields(auto& f, Difference& x) {
  f("path", x.path)("before", x.before)("after", x.after)("containers", x.containers);
}

/// Between two files. One that is not JSON counts as empty.
[[nodiscard]] std::vector<Difference> differences(const JsonFile& before, const JsonFile& after);

/// False if a value is no longer as the differences left it; the file is then of no further use.
[[nodiscard]] bool take_back(JsonFile& file, const std::vector<Difference>& made);

/// Like JsonFile::put(), but leaves the parts of the value that stay the same as they are written.
void assign(JsonFile& file, const Path& path, std::string_view json);

}  // namespace world::edit
