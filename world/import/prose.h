#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/import/diku.h"

namespace world::diku {

/// Converts a Diku text to Rushlight markup. Each paragraph is unwrapped to one line; drawings,
/// lists and verse keep their lines.
[[nodiscard]] std::vector<std::string> lines_of(Dialect dialect, std::string_view text);
/// The text on one line, with no colour codes.
[[nodiscard]] std::string plain_line(Dialect dialect, std::string_view text);

}  // namespace world::diku
