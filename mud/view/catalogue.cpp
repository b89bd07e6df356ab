#include "mud/view/catalogue.h"

#include <algorithm>
#include <stdexcept>

#include "world/load/value.h"
#include "world/load/world_files.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void flatten(const world::Value& group, const std::string& prefix,
             std::map<std::string, std::string>& texts) {
  for (const world::Value& member : group.members()) {
    if (member.is(world::Json::Type::Object)) {
      flatten(member, prefix + member.key() + ".", texts);
    } else {
      texts[prefix + member.key()] = member.text();
    }
  }
}

std::string joined(Key key, std::string_view form) {
  return std::string(key.name).append(".").append(form);
}

// Only translations have these.
constexpr Key kTypedVerbs{"typed.verbs"};
constexpr Key kTypedWords{"typed.words"};
constexpr Key kUsualForms{"forms.any"};

}  // namespace

void Catalogue::load_translation(const std::string& folder, std::string code) {
  const std::map<std::string, Text, std::less<>> english = messages_;
  load(folder);
  code_ = std::move(code);
  is_translation_ = true;
  for (const auto& [name, text] : english) {
    if (name.starts_with("grammar.") && name != "grammar.you" && name != "grammar.the") {
      messages_[name] = Text::literal(world::fold(messages_[name].encoded_) + " " + text.encoded_);
    }
  }
  for (const std::string& english_verb : forms(kTypedVerbs)) {
    for (const Text& phrase : spellings(english_verb)) {
      verbs_meant_.emplace(world::fold(phrase.encoded_), english_verb);
    }
  }
  for (const std::string& english_word : forms(kTypedWords)) {
    words_meant_[english_word] = english_word;
    for (const Text& phrase : phrases_of(joined(kTypedWords, english_word))) {
      words_meant_.emplace(world::fold(phrase.encoded_), english_word);
    }
  }
}

void Catalogue::load(const std::string& folder) {
  world::Report report;
  std::map<std::string, std::string> texts;
  std::size_t values = 0;
  for (const world::Source& source : world::read_world_files(folder, report)) {
    if (const std::optional<world::JsonTree> json = world::parse_json(source, values, report)) {
      flatten(world::Value(*json, source, report), "", texts);
    }
  }
  if (report.has_errors()) {
    throw std::runtime_error("cannot load the messages:\n" +
                             std::string(world::trimmed(report.text())));
  }
  for (const auto& [name, text] : texts) {
    messages_[name] = Text::parse(text, true);
  }
}

const Text& Catalogue::find(std::string_view name) const {
  const auto found = messages_.find(name);
  if (found == messages_.end()) {
    throw std::logic_error("no message '" + std::string(name) + "'");
  }
  return found->second;
}

Text Catalogue::say(Key key, const Arguments& arguments) const {
  return fill(find(key.name), arguments);
}

Text Catalogue::say_own(std::string_view message, const Arguments& arguments) const {
  return fill(Text::parse(message, true), arguments);
}

Text Catalogue::fill(const Text& message, const Arguments& arguments) const {
  Text result;
  std::string_view rest = message.encoded_;
  for (auto at = rest.find(Text::kPlaceholder); at != std::string_view::npos;
       at = rest.find(Text::kPlaceholder)) {
    const std::size_t end = rest.find(Text::kPlaceholder, at + 1);
    const std::string_view whole = rest.substr(at + 1, end - at - 1);
    const std::string_view written = whole.substr(0, whole.find_first_of(":|"));
    const std::string name = world::fold(written);
    const auto argument = std::find_if(arguments.begin(), arguments.end(),
                                       [&](const Argument& one) { return one.name == name; });
    result.encoded_ += rest.substr(0, at);
    rest.remove_prefix(end + 1);
    if (argument != arguments.end()) {
      const Text value = put(argument->value, whole.substr(written.size()));
      result += written == name ? value : value.capitalised();
    } else if (is_translation_) {
      // A translator's slip must not cost the other players their event.
      result.encoded_.append("{").append(whole).append("}");
    } else {
      throw std::logic_error("no {" + name + "} for the message '" +
                             world::printable(message.encoded_) + "'");
    }
  }
  result.encoded_ += rest;
  return result;
}

/// `how` is empty, ":form" or "|one|many".
Text Catalogue::put(const Text& value, std::string_view how) const {
  if (how.empty()) {
    const Text* translated = is_translation_ ? value.form("@" + code_) : nullptr;
    return translated != nullptr ? *translated : value;
  }
  const std::string_view choice = how.substr(1);
  if (how.front() == '|') {
    const std::size_t bar = choice.find('|');
    return Text::literal(value.encoded_ == "1" ? choice.substr(0, bar) : choice.substr(bar + 1));
  }
  if (const Text* own = value.form(choice)) {
    return *own;
  }
  const auto pattern = messages_.find(joined(kUsualForms, choice));
  // A pattern that asked for a form in its turn might never end.
  const bool usable =
      pattern != messages_.end() && pattern->second.encoded_.find(':') == std::string::npos;
  return usable ? fill(pattern->second, {{"name", value}}) : put(value, {});
}

Text Catalogue::say(Key key, std::string_view form, const Arguments& arguments) const {
  return say(Key{joined(key, form)}, arguments);
}

Text Catalogue::count(Key key, int count, Arguments arguments) const {
  arguments.push_back({"count", count});
  return say(key, count == 1 ? "one" : "other", arguments);
}

Text Catalogue::list(const std::vector<Text>& items, Key last, Key other) const {
  Text result;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Key joint = i + 1 == items.size() ? last : other;
    result = i == 0 ? items[i] : say(joint, {{"first", result}, {"second", items[i]}});
  }
  return result;
}

bool Catalogue::has(Key key, std::string_view form) const {
  return messages_.contains(joined(key, form));
}

std::vector<std::string> Catalogue::forms(Key key) const {
  const std::string prefix = key.name.empty() ? "" : joined(key, "");
  std::vector<std::string> names;
  for (auto at = messages_.lower_bound(prefix);
       at != messages_.end() && at->first.starts_with(prefix); ++at) {
    const std::string rest = at->first.substr(prefix.size());
    std::string name = rest.substr(0, rest.find('.'));
    if (names.empty() || names.back() != name) {
      names.push_back(std::move(name));
    }
  }
  return names;
}

bool Catalogue::lists(Key key, std::string_view word) const {
  return world::contains(words(key), word);
}

std::vector<std::string_view> Catalogue::words(Key key) const {
  std::vector<std::string_view> all;
  for (std::string_view rest = find(key.name).encoded_; !rest.empty();) {
    all.push_back(world::take_word(rest));
  }
  return all;
}

std::vector<std::string> Catalogue::verbs_meant(std::string_view phrase) const {
  std::vector<std::string> verbs;
  for (auto [at, end] = verbs_meant_.equal_range(phrase); at != end; ++at) {
    if (!world::contains(verbs, at->second)) {
      verbs.push_back(at->second);
    }
  }
  return verbs;
}

std::string Catalogue::word_meant(std::string_view typed) const {
  std::string folded = world::fold(typed);
  const auto found = words_meant_.find(folded);
  return found == words_meant_.end() ? folded : found->second;
}

std::vector<Text> Catalogue::phrases_of(const std::string& name) const {
  std::vector<Text> phrases;
  const auto found = messages_.find(name);
  for (auto rest = found == messages_.end() ? "" : std::string_view(found->second.encoded_);
       !rest.empty();) {
    const std::string_view phrase = rest.substr(0, rest.find(','));
    if (!world::trimmed(phrase).empty()) {
      phrases.push_back(Text::literal(world::trimmed(phrase)));
    }
    rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
  }
  return phrases;
}

std::vector<Text> Catalogue::spellings(std::string_view verb) const {
  return phrases_of(joined(kTypedVerbs, verb));
}

Text Catalogue::verb(std::string_view english) const {
  const std::vector<Text> own = spellings(english);
  return own.empty() ? Text::literal(english) : own.front();
}

Text Catalogue::word(std::string_view english) const {
  const std::vector<Text> own = phrases_of(joined(kTypedWords, english));
  return own.empty() ? Text::literal(english) : own.front();
}

}  // namespace mud
