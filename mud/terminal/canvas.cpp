#include "mud/terminal/canvas.h"

#include <algorithm>

namespace terminal {

Area Area::take_top(int rows) {
  rows = std::clamp(rows, 0, height);
  height -= rows;
  y += rows;
  return {x, y - rows, width, rows};
}

Area Area::take_bottom(int rows) {
  rows = std::clamp(rows, 0, height);
  height -= rows;
  return {x, y + height, width, rows};
}

Area Area::take_right(int columns) {
  columns = std::clamp(columns, 0, width);
  width -= columns;
  return {x + width, y, columns, height};
}

Canvas::Canvas(int width, int height)
    : whole_{0, 0, width, height},
      rows_(static_cast<std::size_t>(height), std::vector<Cell>(static_cast<std::size_t>(width))) {}

void Canvas::put(const Area& area, Point at, const Line& line) {
  if (at.y < 0 || at.y >= area.height) {
    return;
  }
  const int y = area.y + at.y;
  std::vector<Cell>& row = rows_.at(static_cast<std::size_t>(y));
  const auto set = [&](int x, std::string_view glyph, Style style) {
    const int column = area.x + x;
    const auto index = static_cast<std::size_t>(column);
    // Half of a wide glyph cannot stay.
    if (!glyph.empty() && row.at(index).glyph.empty()) {
      row.at(index - 1).glyph = " ";
    }
    if (index + 1 < row.size() && row[index + 1].glyph.empty()) {
      row[index + 1].glyph = " ";
    }
    row.at(index) = {std::string(glyph), style};
  };
  for (const Span& span : line) {
    for (std::string_view rest = span.text; !rest.empty() && at.x < area.width;) {
      const Glyph glyph = take_glyph(rest);
      for (int half = 0; half < glyph.width && at.x >= 0 && at.x + glyph.width <= area.width;
           ++half) {
        set(at.x + half, half == 0 ? glyph.text : "", span.style);
      }
      at.x += glyph.width;
    }
  }
}

void Canvas::put_rows(const Area& area, const std::vector<Line>& rows) {
  for (int y = 0; const Line& row : rows) {
    put(area, {0, y++}, row);
  }
}

void Canvas::fill(const Area& area, const Span& glyph) {
  const Line row(static_cast<std::size_t>(area.width), glyph);
  for (int y = 0; y < area.height; ++y) {
    put(area, {0, y}, row);
  }
}

}  // namespace terminal
