#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/view/text.h"

namespace mud {

/// The key of a message, or of a group of its forms. A test finds every "..."_msg in the source.
struct Key {
  std::string_view name;
};

constexpr Key operator""_msg(const char* name, std::size_t size) { return {{name, size}}; }

/// The value of {name} in a message. {Name} is the same with a capital.
struct Argument {
  std::string_view name;
  Text value;
};

using Arguments = std::vector<Argument>;

/// Every sentence of the engine in one language.
class Catalogue {
 public:
  /// Adds the .json files of a folder, whose nested keys are joined with dots, over what is here
  /// already. Throws std::runtime_error with their diagnostics.
  void load(const std::string& folder);

  /// Throws std::logic_error for a message or an argument that is missing.
  [[nodiscard]] Text say(Key key, const Arguments& arguments = {}) const;
  [[nodiscard]] Text say(Key key, std::string_view form, const Arguments& arguments = {}) const;
  /// The form "one" or "other", with {count} filled in.
  [[nodiscard]] Text count(Key key, int count, Arguments arguments = {}) const;
  /// "a, b and c".
  [[nodiscard]] Text list(const std::vector<Text>& items, Key last = "list.and"_msg,
                          Key other = "list.comma"_msg) const;

  [[nodiscard]] bool has(Key key, std::string_view form) const;
  /// The names directly under a key, in order.
  [[nodiscard]] std::vector<std::string> forms(Key key) const;
  /// Whether a message that is a list of words, such as the articles, has this one.
  [[nodiscard]] bool lists(Key key, std::string_view word) const;
  [[nodiscard]] std::vector<std::string_view> words(Key key) const;

  /// A message of `model` that is missing here, or that has a {name} here which it lacks there.
  /// The engine could not say such a message.
  [[nodiscard]] std::optional<std::string> first_misfit(const Catalogue& model) const;

 private:
  [[nodiscard]] const Text& find(std::string_view name) const;

  std::map<std::string, Text, std::less<>> messages_;
};

}  // namespace mud
