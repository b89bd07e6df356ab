#pragma once

// What the client makes of the words in a line that is being typed.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "mud/terminal/labels.h"
#include "mud/terminal/state.h"

namespace terminal {

/// The words that could finish the last one of `line`, in order.
[[nodiscard]] std::vector<std::string> completions(std::string_view line, const State& state);

/// The offset from which a password may follow, which can be the end of the line. npos if the line
/// has nothing to do with one.
[[nodiscard]] std::size_t start_of_secret(std::string_view line, const State& state,
                                          const Labels& labels);

/// With a star for each glyph from `start` on.
[[nodiscard]] std::string masked(std::string_view line, std::size_t start);

}  // namespace terminal
