#include "net/ssh/line_editor.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace net {
namespace {

constexpr std::size_t kLongestEscape = 32;
constexpr int kUsualWidth = 80;

struct Character {
  utf8proc_int32_t code = -1;  ///< Negative if it is not UTF-8.
  std::size_t bytes = 1;
};

Character first_of(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code);
  return read > 0 ? Character{code, static_cast<std::size_t>(read)} : Character();
}

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Whether a character starts here that takes up a column, and so is not a mark on the one before.
bool starts_glyph(std::string_view text) {
  return text.empty() ||
         (!is_continuation(text.front()) && utf8proc_charwidth(first_of(text).code) > 0);
}

bool is_whole_key(std::string_view key) {
  if (key.front() != '\x1b') {
    return std::cmp_greater_equal(key.size(),
                                  utf8proc_utf8class[static_cast<unsigned char>(key.front())]);
  }
  return key.size() == kLongestEscape ||
         (key.size() == 2 ? key[1] != '[' && key[1] != 'O' : key.size() > 2 && key.back() >= '@');
}

/// Whether the byte cannot be the rest of this key, as when Enter follows Escape.
bool cuts_short(std::string_view key, char byte) {
  return key.front() == '\x1b' ? static_cast<signed char>(byte) < ' ' : !is_continuation(byte);
}

bool is_any(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

void put_lines(std::string_view text, std::string& out) {
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    out.append(text.substr(0, end)).append("\r\n");
    text.remove_prefix(end + 1);
  }
  out += text;
}

}  // namespace

void LineEditor::receive(std::string_view bytes, std::vector<Input>& inputs, std::string& out,
                         std::size_t most_bytes) {
  const auto take_key = [&] {
    const std::string key = std::exchange(key_, {});
    const utf8proc_int32_t code = first_of(key).code;
    if (code < 0) {
      result_ = Input::Kind::BadLine;
    } else if (code == '\t' || (code >= ' ' && code < 0x7F) || code >= 0xA0) {
      insert(code == '\t' ? " " : key, out, most_bytes);
    } else {
      press(key, inputs, out);
    }
    after_cr_ = code == '\r';
  };
  for (const char byte : bytes) {
    if (!key_.empty() && cuts_short(key_, byte)) {
      take_key();
    }
    if (is_whole_key(key_ += byte)) {
      take_key();
    }
  }
}

void LineEditor::press(std::string_view key, std::vector<Input>& inputs, std::string& out) {
  if (key == "\r" || (key == "\n" && !after_cr_)) {
    enter(inputs, out);
  } else if (key == "\x03") {
    next_line(out);
    inputs.push_back({Input::Kind::Interrupt, {}});
  } else if (key == "\x04" && line_.empty()) {
    inputs.push_back({Input::Kind::End, {}});
  } else if (key == "\x0c") {
    out += "\x1b[H\x1b[2J";
    is_drawn_ = false;
    is_stale_ = true;
  } else if (key != "\n") {
    edit(key);
    is_stale_ = true;
  }
}

void LineEditor::edit(std::string_view key) {
  if (is_any(key, {"\x7f", "\b"})) {
    cut(character_before(), cursor_);
  } else if (is_any(key, {"\x1b[3~", "\x04"})) {
    cut(cursor_, character_after());
  } else if (is_any(key, {"\x17", "\x1b\x7f"})) {
    cut(word_before(), cursor_);
  } else if (key == "\x15") {
    cut(0, cursor_);
  } else if (key == "\x0b") {
    cut(cursor_, line_.size());
  } else if (is_any(key, {"\x1b[D", "\x1bOD", "\x02"})) {
    cursor_ = character_before();
  } else if (is_any(key, {"\x1b[C", "\x1bOC", "\x06"})) {
    cursor_ = character_after();
  } else if (is_any(key, {"\x1b[1;5D", "\x1b[1;3D", "\033b"})) {
    cursor_ = word_before();
  } else if (is_any(key, {"\x1b[1;5C", "\x1b[1;3C", "\033f"})) {
    cursor_ = word_after();
  } else if (is_any(key, {"\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x01"})) {
    cursor_ = 0;
  } else if (is_any(key, {"\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x05"})) {
    cursor_ = line_.size();
  } else if (is_any(key, {"\x1b[A", "\x1bOA", "\x10"})) {
    recall(true);
  } else if (is_any(key, {"\x1b[B", "\x1bOB", "\x0e"})) {
    recall(false);
  }
}

void LineEditor::insert(std::string_view character, std::string& out, std::size_t most_bytes) {
  if (line_.size() + character.size() > most_bytes) {
    result_ = Input::Kind::LongLine;
    return;
  }
  line_.insert(cursor_, character);
  cursor_ += character.size();
  if (secret_) {
    typed_in_secret_ = true;
    return;
  }
  const int column = drawn_.column + utf8proc_charwidth(first_of(character).code);
  is_stale_ = is_stale_ || !is_drawn_ || cursor_ < line_.size() || column >= width_;
  if (!is_stale_) {
    out += character;
    drawn_.column = column;
  }
}

void LineEditor::enter(std::vector<Input>& inputs, std::string& out) {
  const bool is_line = result_ == Input::Kind::Line;
  inputs.push_back({result_, is_line ? line_ : ""});
  if (is_line && !typed_in_secret_ && !line_.empty() &&
      (history_.empty() || history_.front() != line_)) {
    history_.push_front(line_);
    history_.resize(std::min(history_.size(), kMostHistory));
  }
  next_line(out);
}

void LineEditor::next_line(std::string& out) {
  is_stale_ = is_stale_ || cursor_ != line_.size();
  cursor_ = line_.size();
  draw(out);
  out += drawn_.row > 0 && drawn_.column == 0 && is_drawn_ ? "" : "\r\n";
  is_drawn_ = false;
  prompt_.clear();
  clear();
}

void LineEditor::recall(bool older) {
  if (secret_ || recalled_ == (older ? history_.size() : 0)) {
    return;
  }
  if (recalled_ == 0) {
    draft_ = line_;
  }
  older ? ++recalled_ : --recalled_;
  line_ = recalled_ == 0 ? draft_ : history_[recalled_ - 1];
  cursor_ = line_.size();
  result_ = Input::Kind::Line;
}

void LineEditor::cut(std::size_t from, std::size_t to) {
  line_.erase(from, to - from);
  cursor_ = from;
  result_ = line_.empty() ? Input::Kind::Line : result_;
}

void LineEditor::clear() {
  cut(0, line_.size());
  draft_.clear();
  recalled_ = 0;
  typed_in_secret_ = false;
}

void LineEditor::send(std::string_view lines, std::string& out) {
  erase_drawing(out);
  put_lines(lines, out);
  prompt({}, false);
}

void LineEditor::prompt(std::string_view text, bool secret) {
  prompt_ = text;
  secret_ = secret;
  // What was typed ahead of a secret prompt is a part of the answer.
  typed_in_secret_ = typed_in_secret_ || (secret && !line_.empty());
  is_stale_ = true;
  if (secret) {
    forget_history();
  }
}

void LineEditor::forget_history() {
  history_.clear();
  recalled_ = 0;
}

void LineEditor::resize(int width) {
  width_ = width > 1 ? width : kUsualWidth;
  // The terminal has wrapped what it shows afresh.
  drawn_ = place_after(secret_ ? 0 : cursor_);
  is_stale_ = true;
}

void LineEditor::erase_drawing(std::string& out) {
  if (std::exchange(is_drawn_, false)) {
    out += drawn_.row > 0 ? fmt::format("\r\x1b[{}A\x1b[J", drawn_.row) : "\r\x1b[J";
  }
}

void LineEditor::draw(std::string& out) {
  if (!std::exchange(is_stale_, false)) {
    return;
  }
  if (typed_in_secret_ && !secret_) {
    clear();  // Half a password, whose question has gone.
  }
  erase_drawing(out);
  const std::string_view shown = secret_ ? std::string_view() : line_;
  if (prompt_.empty() && shown.empty()) {
    return;
  }
  put_lines(prompt_, out);
  out += shown;
  const Place end = place_after(shown.size());
  if (end.row > 0 && end.column == 0) {
    out += " \r";  // A terminal goes to the next row only when it has something to put there.
  }
  drawn_ = place_after(std::min(cursor_, shown.size()));
  if (cursor_ < shown.size()) {
    out += end.row > drawn_.row ? fmt::format("\x1b[{}A", end.row - drawn_.row) : "";
    out += fmt::format("\x1b[{}G", drawn_.column + 1);
  }
  is_drawn_ = true;
}

LineEditor::Place LineEditor::place_after(std::size_t bytes) const {
  const std::string text = prompt_ + line_.substr(0, bytes);
  Place place;
  for (std::string_view rest = text; !rest.empty();) {
    const Character next = first_of(rest);
    // The only escape sequences in a prompt are colours.
    rest.remove_prefix(next.code == '\x1b' ? std::min(rest.find('m'), rest.size() - 1) + 1
                                           : next.bytes);
    const int columns = next.code < ' ' ? 0 : utf8proc_charwidth(next.code);
    if (next.code == '\n' || place.column + columns > width_) {
      place = {place.row + 1, 0};
    }
    place.column += columns;
  }
  return place.column < width_ ? place : Place{place.row + 1, 0};
}

std::size_t LineEditor::character_before() const {
  std::size_t at = cursor_;
  while (at > 0 && !starts_glyph(std::string_view(line_).substr(--at))) {
  }
  return at;
}

std::size_t LineEditor::character_after() const {
  std::size_t at = cursor_;
  while (at < line_.size() && !starts_glyph(std::string_view(line_).substr(++at))) {
  }
  return at;
}

std::size_t LineEditor::word_before() const {
  const std::string_view before = std::string_view(line_).substr(0, cursor_);
  return before.substr(0, before.find_last_not_of(' ') + 1).rfind(' ') + 1;
}

std::size_t LineEditor::word_after() const {
  return std::min(line_.find(' ', line_.find_first_not_of(' ', cursor_)), line_.size());
}

}  // namespace net
