#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace world::diku {

/// Builds JSON that is formatted for a person to edit: keys stay in order, and each value goes on
/// one line if it fits.
class Outline {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a leaf is written as its value.
  Outline(std::string_view text);
  Outline(const std::string& text) : Outline(std::string_view(text)) {}
  Outline(const char* text) : Outline(std::string_view(text)) {}
  Outline(int number) : written_(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] static Outline object() { return {'{', '}'}; }
  [[nodiscard]] static Outline list() { return {'[', ']'}; }
  [[nodiscard]] static Outline list_of(const std::vector<std::string>& texts);
  /// A string, or for several lines a list with each on a line of its own.
  [[nodiscard]] static Outline lines(const std::vector<std::string>& lines);

  Outline& add(Outline value);
  Outline& set(std::string_view key, Outline value);
  /// Like set(), but omits an empty string, list or object, and 0.
  Outline& set_any(std::string_view key, Outline value);
  /// Sets the key to true if `value` is; otherwise omits it.
  Outline& flag(std::string_view key, bool value);

  /// Keeps this value on one line, however long it is.
  Outline& on_one_line();

  [[nodiscard]] bool empty() const;
  [[nodiscard]] std::string text() const;

 private:
  enum class Layout : std::uint8_t { Fitted, OneLine, Broken };

  Outline(char open, char close) : written_{open, close}, is_leaf_(false) {}
  /// False once it is longer than `most`, or has a part that must be broken.
  bool write_flat(std::string& out, std::size_t most) const;
  void write(std::string& out, std::size_t indent) const;

  std::string key_;      ///< As written, with its colon.
  std::string written_;  ///< A leaf's value, or else its two brackets.

  std::vector<Outline> parts_;
  bool is_leaf_ = true;
  Layout layout_ = Layout::Fitted;
};

}  // namespace world::diku
