#pragma once

// Text as it is shown: cleaned, coloured, and measured in columns.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

/// After Default, in the order of ANSI.
enum class Colour : std::uint8_t { Default, Black, Red, Green, Yellow, Blue, Magenta, Cyan, White };

struct Style {
  Colour colour = Colour::Default;
  bool bold = false;
  bool dim = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

inline constexpr Style kBold{.bold = true};
inline constexpr Style kFaint{.dim = true};
inline constexpr Style kTitle{Colour::Cyan, true};
inline constexpr Style kGood{Colour::Green, true};
inline constexpr Style kNotable{Colour::Yellow, true};
inline constexpr Style kWarning{Colour::Red, true};

struct Span {
  std::string text;  ///< Has no control character.
  Style style;

  bool operator==(const Span&) const = default;
};

using Line = std::vector<Span>;

/// A character and the marks that combine with it.
struct Glyph {
  std::string_view text;
  int width = 0;  ///< 0 only for marks that have no character before them.
};

/// Removes the first glyph from `text`, which must not be empty.
Glyph take_glyph(std::string_view& text);
[[nodiscard]] int width_of(std::string_view text);
[[nodiscard]] int width_of(const Line& line);
[[nodiscard]] std::string text_of(const Line& line);

/// The rest of a longer line from the server is dropped.
inline constexpr std::size_t kMostLineBytes = 16384;

/// Reads a line from the server. Colours become styles, and every other control is dropped.
[[nodiscard]] Line parse_line(std::string_view bytes);
/// Breaks at spaces where it can. Later rows keep the first one's indent, plus `hanging`.
[[nodiscard]] std::vector<Line> wrap(const Line& line, int width, int hanging = 0);
/// Padded with spaces, or cut short with an ellipsis, to exactly this width.
[[nodiscard]] std::string fitted(std::string_view text, int width);

}  // namespace terminal
