#pragma once

#include <cstddef>
#include <deque>
#include <utility>
#include <vector>

#include "mud/terminal/styled.h"

namespace terminal {

/// Lines that are wrapped as they are shown. A reader who has scrolled back keeps their place
/// through new lines and changes of size.
class Scrollback {
 public:
  static constexpr std::size_t kMostLines = 5000;
  static constexpr std::size_t kMostBytes = 8UL << 20U;

  /// `hanging` indents each row of the line but its first.
  void add(Line line, int hanging = 0);
  /// The rows to show, top first. Scrolling goes by the size that was last asked for.
  [[nodiscard]] std::vector<Line> view(int width, int height);
  /// Backwards if positive.
  void scroll(int rows);
  void scroll_pages(int pages);
  void scroll_to_end() { lines_below_ = rows_below_ = 0; }
  [[nodiscard]] bool is_at_end() const { return lines_below_ == 0 && rows_below_ == 0; }

  /// The lines that are added next belong together, as the answer to one command.
  void begin_answer();
  void end_answer() { is_answering_ = false; }
  /// Whether the last view ended with that answer, and had no room for its start.
  [[nodiscard]] bool is_answer_cut() const { return is_answer_cut_; }

 private:
  /// Of the line that has so many after it.
  [[nodiscard]] std::vector<Line> rows_of(int from_end) const;
  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()); }
  void move(int rows);

  std::deque<std::pair<Line, int>> lines_;  ///< Each with its hanging indent.
  std::size_t bytes_ = 0;
  int width_ = 1;
  int height_ = 1;
  int lines_below_ = 0;  ///< Wholly below the view.
  int rows_below_ = 0;   ///< Of the last line in the view.
  int answer_lines_ = 0;
  bool is_answering_ = false;
  bool is_answer_cut_ = false;
};

}  // namespace terminal
