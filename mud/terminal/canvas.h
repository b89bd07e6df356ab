#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mud/terminal/styled.h"

namespace terminal {

struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
};

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  // Each cuts off as much as there is of what is asked for, and returns it.
  Area take_top(int rows);
  Area take_bottom(int rows);
  Area take_right(int columns);
};

/// A picture of the whole screen.
class Canvas {
 public:
  struct Cell {
    std::string glyph = " ";  ///< Empty in the right half of a wide one.
    Style style;
  };

  Canvas(int width, int height);

  /// `at` is counted from the area's corner. What falls outside the area is left out.
  void put(const Area& area, Point at, const Line& line);
  void put_rows(const Area& area, const std::vector<Line>& rows);
  void fill(const Area& area, const Span& glyph);

  [[nodiscard]] const std::vector<std::vector<Cell>>& rows() const { return rows_; }
  [[nodiscard]] Area whole() const { return whole_; }

  std::optional<Point> cursor;

 private:
  Area whole_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace terminal
