#pragma once

#include <string>

#include "mud/view/text.h"

namespace mud {

inline constexpr int kDefaultWidth = 80;
inline constexpr int kLeastWidth = 20;
inline constexpr int kMostWidth = 1000;

/// How one reader's terminal is written to.
struct Layout {
  int width = kDefaultWidth;
  bool colour = false;
  bool ascii = false;

  bool operator==(const Layout&) const = default;
};

/// Wraps by display columns, and ends every line with "\n". A wrapped line keeps its indent, and
/// one with a player's words in it gets more, so that they can never start a line of their own.
[[nodiscard]] std::string lay_out(const Text& text, const Layout& layout);

/// Not wrapped, and with a space in place of the line end.
[[nodiscard]] std::string lay_out_prompt(const Text& text, Layout layout);

}  // namespace mud
