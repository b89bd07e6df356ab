#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/map/grid.h"

// SVG, in whole pixels. A `style` is one or more of the classes that document() defines.
namespace world::chart {

inline constexpr int kLineHeight = 16;

/// A part of the picture, with its own origin.
struct Canvas {
  Point size;
  std::string svg;

  void rect(Point corner, Point extent, std::string_view style, int rounding = 0);
  void line(Point from, Point to, std::string_view style);
  /// A line with a head at `to`.
  void arrow(Point from, Point to, std::string_view style);
  /// `data` is an SVG path, with its origin at `at`.
  void shape(Point at, std::string_view data, std::string_view style);
  /// `at` is halfway up the letters. Any bytes are safe as `words`.
  void text(Point at, std::string_view words, std::string_view style);
  /// Grows to hold `part`.
  void paste(Point corner, const Canvas& part);
};

/// A whole file, on white.
[[nodiscard]] std::string document(const Canvas& canvas, std::string_view title);

/// A generous guess for text of 12 pixels, since the font is the viewer's.
[[nodiscard]] int text_width(std::string_view words);
/// Lines that fit `width`. An ellipsis ends the last if there is more to say.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view words, int width,
                                               std::size_t most_lines);

}  // namespace world::chart
