#pragma once

#include <cstddef>
#include <functional>
#include <map>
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

/// Every sentence of the engine in one language. docs/languages.md has the syntax.
class Catalogue {
 public:
  /// Adds the .json files of a folder, whose nested keys are joined with dots, over what is here
  /// already. Throws std::runtime_error with their diagnostics.
  void load(const std::string& folder);
  /// The same for another language, over a copy of the English.
  void load_translation(const std::string& folder, std::string code);
  [[nodiscard]] const std::string& code() const { return code_; }

  /// Throws std::logic_error for a message or an argument that is missing.
  [[nodiscard]] Text say(Key key, const Arguments& arguments = {}) const;
  [[nodiscard]] Text say(Key key, std::string_view form, const Arguments& arguments = {}) const;
  /// A value in this language, if it has it.
  [[nodiscard]] Text own(const Text& value) const { return put(value, {}); }
  /// A message that a world's translation has brought.
  [[nodiscard]] Text say_own(std::string_view message, const Arguments& arguments) const;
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

  /// The English verbs that a folded phrase of this language can stand for.
  [[nodiscard]] std::vector<std::string> verbs_meant(std::string_view phrase) const;
  /// The English for a word that follows a verb, as "on" does; any other comes back folded.
  [[nodiscard]] std::string word_meant(std::string_view typed) const;
  // What this language types for an English verb or word, the usual one first.
  [[nodiscard]] std::vector<Text> spellings(std::string_view verb) const;
  [[nodiscard]] Text verb(std::string_view english) const;
  [[nodiscard]] Text word(std::string_view english) const;

  [[nodiscard]] const std::map<std::string, Text, std::less<>>& messages() const {
    return messages_;
  }

 private:
  [[nodiscard]] const Text& find(std::string_view name) const;

  [[nodiscard]] Text fill(const Text& message, const Arguments& arguments) const;
  [[nodiscard]] Text put(const Text& value, std::string_view how) const;
  [[nodiscard]] std::vector<Text> phrases_of(const std::string& name) const;

  std::string code_ = "en";
  bool is_translation_ = false;
  std::map<std::string, Text, std::less<>> messages_;
  std::multimap<std::string, std::string, std::less<>> verbs_meant_;
  std::map<std::string, std::string, std::less<>> words_meant_;
};

}  // namespace mud
