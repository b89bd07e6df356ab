#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "mud/terminal/key.h"

namespace terminal {

/// The line being typed, and the earlier ones. The cursor never splits a glyph.
class LineEditor {
 public:
  /// The longest line that a server takes, unless it is set otherwise.
  static constexpr std::size_t kMostBytes = 2048;
  static constexpr std::size_t kMostHistory = 500;

  /// Ignores a key that does not edit.
  void press(const Key& key);
  /// Replaces all that is before the cursor.
  void replace_start(std::string_view text);
  /// Returns the line, and starts a new one.
  std::string take();
  void remember(const std::string& line);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// In bytes.
  [[nodiscard]] std::size_t cursor() const { return cursor_; }

 private:
  [[nodiscard]] std::size_t glyph_before() const;
  [[nodiscard]] std::size_t glyph_after() const;
  [[nodiscard]] std::size_t word_before() const;
  [[nodiscard]] std::size_t word_after() const;
  void insert(std::string_view text);
  void erase_to(std::size_t other_end);
  /// Steps to the next line of the history that starts with what was typed.
  void recall(bool older);

  std::string text_;
  std::size_t cursor_ = 0;
  std::deque<std::string> history_;  ///< Newest first.
  std::size_t recalled_ = 0;         ///< From 1. 0 is the draft.
  std::string draft_;
};

}  // namespace terminal
