#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace world {

/// Builds JSON that is formatted for a person to edit: keys stay in order, and each value goes on
/// one line if it fits.
class JsonBuilder {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a leaf is written as its value.
  JsonBuilder(std::string_view text);
  JsonBuilder(const std::string& text) : JsonBuilder(std::string_view(text)) {}
  JsonBuilder(const char* text) : JsonBuilder(std::string_view(text)) {}
  JsonBuilder(int number) : written_(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  /// A number, `true` or `false`, as it is to be written.
  [[nodiscard]] static JsonBuilder literal(std::string written);
  [[nodiscard]] static JsonBuilder object() { return {'{', '}'}; }
  [[nodiscard]] static JsonBuilder list() { return {'[', ']'}; }
  [[nodiscard]] static JsonBuilder list_of(const std::vector<std::string>& texts);
  /// A string, or for several lines a list with each on a line of its own.
  [[nodiscard]] static JsonBuilder lines(const std::vector<std::string>& lines);

  JsonBuilder& add(JsonBuilder value);
  JsonBuilder& set(std::string_view key, JsonBuilder value);
  /// Like set(), but omits an empty string, list or object, and 0.
  JsonBuilder& set_any(std::string_view key, JsonBuilder value);
  /// Sets the key to true if `value` is; otherwise omits it.
  JsonBuilder& flag(std::string_view key, bool value);

  /// Keeps this value on one line, however long it is.
  JsonBuilder& on_one_line();

  [[nodiscard]] bool empty() const;
  [[nodiscard]] std::string text() const;

 private:
  enum class Layout : std::uint8_t { Fitted, OneLine, Broken };

  JsonBuilder(char open, char close) : written_{open, close}, is_leaf_(false) {}
  /// False once it is longer than `most`, or has a part that must be broken.
  bool write_flat(std::string& out, std::size_t most) const;
  void write(std::string& out, std::size_t indent) const;

  std::string key_;      ///< As written, with its colon.
  std::string written_;  ///< A leaf's value, or else its two brackets.

  std::vector<JsonBuilder> parts_;
  bool is_leaf_ = true;
  Layout layout_ = Layout::Fitted;
};

}  // namespace world
