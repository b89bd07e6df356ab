#include "mud/terminal/scrollback.h"

#include <algorithm>
#include <iterator>

namespace terminal {
namespace {

std::size_t bytes_in(const Line& line) { return line.size() * sizeof(Span) + text_of(line).size(); }

}  // namespace

void Scrollback::add(Line line, int hanging) {
  bytes_ += bytes_in(line);
  while (!lines_.empty() && (lines_.size() == kMostLines || bytes_ > kMostBytes)) {
    bytes_ -= bytes_in(lines_.front().first);
    lines_.pop_front();
  }
  lines_.emplace_back(std::move(line), hanging);
  answer_lines_ = is_answering_ ? std::min(answer_lines_ + 1, size()) : 0;
  if (!is_at_end()) {
    lines_below_ = std::min(lines_below_ + 1, size() - 1);
  }
}

void Scrollback::begin_answer() {
  answer_lines_ = 0;
  is_answering_ = true;
}

std::vector<Line> Scrollback::rows_of(int from_end) const {
  const auto& [line, hanging] = *(lines_.rbegin() + from_end);
  return wrap(line, width_, hanging);
}

std::vector<Line> Scrollback::view(int width, int height) {
  width_ = width;
  height_ = height;
  std::vector<Line> upwards;
  int whole_lines = 0;
  for (int line = lines_below_; line < size() && std::ssize(upwards) < height; ++line) {
    const std::vector<Line> rows = rows_of(line);
    if (line == lines_below_) {
      rows_below_ = std::min(rows_below_, static_cast<int>(rows.size()) - 1);
    }
    upwards.insert(upwards.end(), rows.rbegin() + (line == lines_below_ ? rows_below_ : 0),
                   rows.rend());
    whole_lines += std::ssize(upwards) <= height ? 1 : 0;
  }
  is_answer_cut_ = is_at_end() && whole_lines < answer_lines_;
  upwards.resize(std::min(upwards.size(), static_cast<std::size_t>(height)));
  return {upwards.rbegin(), upwards.rend()};
}

void Scrollback::move(int rows) {
  rows_below_ += rows;
  while (rows_below_ < 0 && lines_below_ > 0) {
    rows_below_ += static_cast<int>(rows_of(--lines_below_).size());
  }
  rows_below_ = std::max(rows_below_, 0);
  while (lines_below_ + 1 < size() && rows_below_ >= std::ssize(rows_of(lines_below_))) {
    rows_below_ -= static_cast<int>(rows_of(lines_below_++).size());
  }
}

void Scrollback::scroll(int rows) {
  answer_lines_ = 0;
  move(rows);
  // The oldest line stops at the top of the view.
  move(static_cast<int>(view(width_, height_).size()) - height_);
}

void Scrollback::scroll_pages(int pages) { scroll(pages * std::max(1, height_ - 2)); }

}  // namespace terminal
