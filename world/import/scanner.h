#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "world/import/diku.h"
#include "world/import/import.h"

namespace world::diku {

/// A parse error in a record, at a byte offset.
class Fault : public std::runtime_error {
 public:
  Fault(std::size_t at, const std::string& message) : std::runtime_error(message), offset(at) {}

  std::size_t offset;
};

/// Reads the words, numbers and texts of an area file. What it cannot read is a Fault; `what`
/// names the thing expected, for its message.
class Scanner {
 public:
  Scanner(Family of, const Source& source);

  /// The next character that is not blank; 0 at the end.
  [[nodiscard]] char peek();
  char letter();
  /// Reads a word, which may be in quotes.
  std::string_view word(std::string_view what);
  int number(std::string_view what);
  /// A number, letters, or several joined by `|`.
  std::uint64_t flags(std::string_view what);
  Dice dice(std::string_view what);
  /// Empty for a negative number.
  Vnum vnum(std::string_view what);
  /// Reads a string up to its closing tilde.
  std::string text(std::string_view what);
  /// Like text(), for a string that should be one line. If it is not, take_hint() says so.
  std::string line_of_text(std::string_view what);
  /// A guess at the cause of a fault, to end its message with; or nothing.
  [[nodiscard]] std::string take_hint(std::size_t fault);

  /// The line that the next word is on, from that word.
  [[nodiscard]] std::string_view line_ahead();
  [[nodiscard]] std::size_t words_ahead();
  /// Whether a number follows on this line.
  [[nodiscard]] bool has_number() const;
  std::string_view rest_of_line();
  /// Goes to the next line after `from` that starts a record or a section, or to the end.
  void recover(std::size_t from);
  /// Goes to the start of the line after `from`.
  void skip_line(std::size_t from);

  [[nodiscard]] Place place();
  [[noreturn]] void expected(std::string_view what);

  Family family;
  std::string stem;  ///< The file's name as a slug, for use in ids.

 private:
  [[nodiscard]] std::string_view rest() const { return std::string_view(source_.text).substr(at_); }

  const Source& source_;
  std::size_t at_ = 0;
  std::size_t overrun_ = 0;  ///< Where a text that should have been one line began, if one did.
};

/// 0 if it is no number.
[[nodiscard]] int number_in(std::string_view word);
[[nodiscard]] bool is_number(std::string_view word);
/// Small letters and digits, with a hyphen for each run of anything else.
[[nodiscard]] std::string slug_of(std::string_view text);

}  // namespace world::diku
