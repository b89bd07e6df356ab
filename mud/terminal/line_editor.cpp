#include "mud/terminal/line_editor.h"

#include <algorithm>
#include <utility>

#include "mud/terminal/styled.h"
#include "world/text/unicode.h"

namespace terminal {

void LineEditor::press(const Key& key) {
  using enum Key::Kind;
  switch (key.kind) {
    case Text:
      return insert(world::printable(key.text));
    case Backspace:
      return erase_to(glyph_before());
    case Delete:
      return erase_to(glyph_after());
    case EraseWord:
      return erase_to(word_before());
    case EraseToStart:
      return erase_to(0);
    case EraseToEnd:
      return erase_to(text_.size());
    case Up:
    case Down:
      return recall(key.kind == Up);
    case Left:
    case Right:
      cursor_ = key.kind == Left ? glyph_before() : glyph_after();
      break;
    case WordLeft:
    case WordRight:
      cursor_ = key.kind == WordLeft ? word_before() : word_after();
      break;
    case Home:
    case End:
      cursor_ = key.kind == Home ? 0 : text_.size();
      break;
    default:
      break;
  }
}

std::size_t LineEditor::glyph_before() const {
  std::size_t last = 0;
  for (std::string_view rest(text_.data(), cursor_); !rest.empty();) {
    last = take_glyph(rest).text.size();
  }
  return cursor_ - last;
}

std::size_t LineEditor::glyph_after() const {
  std::string_view rest = std::string_view(text_).substr(cursor_);
  return rest.empty() ? cursor_ : cursor_ + take_glyph(rest).text.size();
}

std::size_t LineEditor::word_before() const {
  const std::string_view before(text_.data(), cursor_);
  // One past npos is 0, the start of the line.
  return before.substr(0, before.find_last_not_of(' ') + 1).rfind(' ') + 1;
}

std::size_t LineEditor::word_after() const {
  return std::min(text_.find(' ', text_.find_first_not_of(' ', cursor_)), text_.size());
}

void LineEditor::insert(std::string_view text) {
  if (text_.size() + text.size() <= kMostBytes) {
    text_.insert(cursor_, text);
    cursor_ += text.size();
    recalled_ = 0;
  }
}

void LineEditor::erase_to(std::size_t other_end) {
  const std::size_t end = std::max(cursor_, other_end);
  cursor_ = std::min(cursor_, other_end);
  text_.erase(cursor_, end - cursor_);
  recalled_ = 0;
}

void LineEditor::replace_start(std::string_view text) {
  if (text_.size() - cursor_ + text.size() <= kMostBytes) {
    erase_to(0);
    insert(text);
  }
}

void LineEditor::recall(bool older) {
  if (recalled_ == 0) {
    draft_ = text_;
  }
  for (std::size_t next = recalled_; older ? next < history_.size() : next > 0;) {
    next = older ? next + 1 : next - 1;
    if (const std::string& line = next == 0 ? draft_ : history_[next - 1];
        line.starts_with(draft_)) {
      text_ = line;
      cursor_ = text_.size();
      recalled_ = next;
      return;
    }
  }
}

std::string LineEditor::take() {
  cursor_ = recalled_ = 0;
  draft_.clear();
  return std::exchange(text_, {});
}

void LineEditor::remember(const std::string& line) {
  if (!world::trimmed(line).empty()) {
    std::erase(history_, line);
    history_.push_front(line);
    history_.resize(std::min(history_.size(), kMostHistory));
  }
}

}  // namespace terminal
