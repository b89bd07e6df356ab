#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "net/input.h"

namespace net {

/// Edits a line on a terminal that sends each key as it is pressed, with no socket in it. The
/// prompt and the line always stand below the output. Calls append the bytes to send to `out`.
class LineEditor {
 public:
  static constexpr std::size_t kMostHistory = 50;

  /// Takes keys, which may be split anywhere.
  void receive(std::string_view bytes, std::vector<Input>& inputs, std::string& out,
               std::size_t most_bytes = kMaxLineBytes);
  /// Shows whole lines, each ended by "\n", in place of the prompt.
  void send(std::string_view lines, std::string& out);
  /// What is typed at a secret prompt is not shown. The history is emptied, since the answer may
  /// have been typed ahead.
  void prompt(std::string_view text, bool secret);
  void forget_history();
  /// 0 is unknown.
  void resize(int width);
  /// Brings the prompt and the line on the screen up to date.
  void draw(std::string& out);

 private:
  /// Counted from the start of the prompt.
  struct Place {
    int row = 0;
    int column = 0;
  };

  void press(std::string_view key, std::vector<Input>& inputs, std::string& out);
  void edit(std::string_view key);
  void insert(std::string_view character, std::string& out, std::size_t most_bytes);
  void enter(std::vector<Input>& inputs, std::string& out);
  /// Leaves the line on the screen, and begins another below it.
  void next_line(std::string& out);
  void recall(bool older);
  void cut(std::size_t from, std::size_t to);
  void clear();
  void erase_drawing(std::string& out);

  [[nodiscard]] std::size_t character_before() const;
  [[nodiscard]] std::size_t character_after() const;
  [[nodiscard]] std::size_t word_before() const;
  [[nodiscard]] std::size_t word_after() const;
  /// Where the cursor stands after the prompt and so many bytes of the line.
  [[nodiscard]] Place place_after(std::size_t bytes) const;

  std::string prompt_;
  std::string line_;  ///< Valid UTF-8.
  std::size_t cursor_ = 0;
  std::string key_;  ///< The start of a character or an escape sequence.
  std::deque<std::string> history_;
  std::size_t recalled_ = 0;  ///< How far back in the history the line is from.
  std::string draft_;         ///< The line as it was before one was recalled.
  /// What Enter gives: a line from which something had to be left out is refused.
  Input::Kind result_ = Input::Kind::Line;
  int width_ = 80;
  Place drawn_;  ///< Of the terminal's cursor.
  bool is_drawn_ = false;
  bool is_stale_ = false;
  bool secret_ = false;
  bool typed_in_secret_ = false;
  bool after_cr_ = false;
};

}  // namespace net
