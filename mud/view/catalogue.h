#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mud/view/text.h"
#include "world/model/ids.h"
#include "world/model/ordered.h"

namespace mud {

/// The key of a message, or of a group of its forms. A test finds every "..."_msg in the source.
struct Key {
  using Hash = world::Id<Key>;

  std::string_view name;
  Hash hash = Hash::of(name);

  /// The key of a subgroup. It keeps this key's `name`, which is then good only for error messages.
  [[nodiscard]] constexpr Key then(std::string_view part) const {
    return {name, hash.then(".").then(part)};
  }
};

consteval Key operator""_msg(const char* name, std::size_t size) { return {{name, size}}; }

/// The value of {name} in a message. {Name} is the same with a capital.
struct Argument {
  std::string_view name;
  Text value;
};

using Arguments = std::vector<Argument>;

/// A view of a message's arguments, so that a braced list needs no heap allocation.
class ArgumentSpan : public std::span<const Argument> {
 public:
  ArgumentSpan() = default;
  ArgumentSpan(const Arguments& arguments) : span(arguments) {}
  ArgumentSpan(std::initializer_list<Argument> arguments)
      : span(arguments.begin(), arguments.size()) {}
};

/// All the engine's messages in one language. docs/languages.md has the syntax.
class Catalogue {
 public:
  /// Loads a folder's .json files, overriding messages that are already here. Nested keys are
  /// joined with dots. Throws std::runtime_error with the files' diagnostics.
  void load(const std::string& folder);
  /// Loads another language. Call it on a copy of the English catalogue.
  void load_translation(const std::string& folder, std::string code);
  [[nodiscard]] const std::string& code() const { return code_; }
  /// False for English, which needs no inflected names.
  [[nodiscard]] bool is_translation() const { return is_translation_; }

  /// Formats a message. Throws std::logic_error if it is missing or, in English, if an argument is.
  [[nodiscard]] Text say(Key key, ArgumentSpan arguments = {}) const;
  [[nodiscard]] Text say(Key key, std::string_view form, ArgumentSpan arguments = {}) const;
  /// A message with its {placeholders} left as they are written, for a client to fill in.
  [[nodiscard]] Text unfilled(Key key, std::string_view form) const {
    return fill(find(key, form), {}, false);
  }
  /// A value in this language, if it has it.
  [[nodiscard]] Text own(const Text& value) const { return put(value, {}); }
  /// Formats a message from a world's translation. A placeholder with no value stays as it is.
  [[nodiscard]] Text say_own(std::string_view message, const Arguments& arguments) const;
  /// Formats the plural form "one" or "other", with {count} filled in.
  [[nodiscard]] Text count(Key key, int count, Arguments arguments = {}) const;
  /// "a, b and c".
  [[nodiscard]] Text list(const std::vector<Text>& items, Key last = "list.and"_msg,
                          Key other = "list.comma"_msg) const;

  [[nodiscard]] bool has(Key key, std::string_view form) const;
  /// The names directly under a key, in order.
  [[nodiscard]] std::vector<std::string> forms(Key key) const;
  /// Whether `word` is in a message that is a list of words, such as the articles.
  [[nodiscard]] bool lists(Key key, std::string_view word) const;
  [[nodiscard]] std::vector<std::string_view> words(Key key) const;

  /// The English verbs that a folded phrase of this language can stand for.
  [[nodiscard]] std::vector<std::string> verbs_meant(std::string_view phrase) const;
  /// Whether a folded word is this English verb, or this language's word for it.
  [[nodiscard]] bool means_verb(std::string_view word, std::string_view verb) const;
  /// The English for a typed helper word such as "on". Any other word is returned folded.
  [[nodiscard]] std::string word_meant(std::string_view typed) const;
  // What players of this language type for an English verb or word, the usual spelling first.
  [[nodiscard]] std::vector<Text> spellings(std::string_view verb) const;
  [[nodiscard]] Text verb(std::string_view english) const;
  [[nodiscard]] Text word(std::string_view english) const;

  [[nodiscard]] const std::map<std::string, Text, std::less<>>& messages() const {
    return messages_->by_name;
  }

 private:
  /// Never changed once it is made, so copies of a catalogue share it.
  struct Messages {
    std::map<std::string, Text, std::less<>> by_name;
    world::IdMap<Key::Hash, const Text*> by_hash;
  };

  void take(std::map<std::string, Text, std::less<>> messages);
  /// Null if there is no such message. With a `form`, looks up "key.form".
  [[nodiscard]] const Text* get(Key key, std::string_view form = {}) const;
  [[nodiscard]] const Text& find(Key key, std::string_view form = {}) const;

  [[nodiscard]] Text fill(const Text& message, ArgumentSpan arguments, bool is_ours = true) const;
  /// Nullopt if no argument has the placeholder's name.
  [[nodiscard]] std::optional<Text> value_of(std::string_view placeholder,
                                             ArgumentSpan arguments) const;
  [[nodiscard]] Text put(const Text& value, std::string_view how) const;
  [[nodiscard]] std::vector<Text> phrases_of(Key key, std::string_view form) const;

  std::string code_ = "en";
  bool is_translation_ = false;
  std::shared_ptr<const Messages> messages_ = std::make_shared<Messages>();
  std::multimap<std::string, std::string, std::less<>> verbs_meant_;
  std::map<std::string, std::string, std::less<>> words_meant_;
};

}  // namespace mud
