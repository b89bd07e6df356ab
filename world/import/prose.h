#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/import/diku.h"

namespace world::diku {

/// The lines of a text in our markup: a line for each paragraph, and drawings, lists and verse as
/// they were.
[[nodiscard]] std::vector<std::string> lines_of(Dialect dialect, std::string_view text);
/// On one line, with no colours.
[[nodiscard]] std::string plain_line(Dialect dialect, std::string_view text);

}  // namespace world::diku
