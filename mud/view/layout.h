#pragma once

#include <string>

#include "mud/view/text.h"

namespace mud {

inline constexpr int kDefaultWidth = 80;
inline constexpr int kLeastWidth = 20;
/// Wider than any paragraph.
inline constexpr int kUnwrapped = 1 << 30;
inline constexpr int kMostWidth = 1000;

/// How one reader's terminal is written to.
struct Layout {
  int width = kDefaultWidth;
  bool colour = false;
  bool ascii = false;
  bool links = false;  ///< As MXP tags.

  bool operator==(const Layout&) const = default;
};

/// Wraps by display columns, and ends every line with "\n". A wrapped line keeps its indent. One
/// with a player's words is indented further, so that they cannot pass for a line of the game's.
[[nodiscard]] std::string lay_out(const Text& text, const Layout& layout);

/// As it reads without colour, with commands in quotes. Not wrapped, and with no "\n" at the end.
[[nodiscard]] std::string without_markup(const Text& text);

/// Like lay_out(), but not wrapped, and ending in a space instead of "\n".
[[nodiscard]] std::string lay_out_prompt(const Text& text, Layout layout);

}  // namespace mud
