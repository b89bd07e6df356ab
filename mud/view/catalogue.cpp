#include "mud/view/catalogue.h"

#include <fmt/format.h>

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

/// Whether `written` is the name of an argument, in any case.
bool is_spelling_of(std::string_view name, std::string_view written) {
  return std::equal(name.begin(), name.end(), written.begin(), written.end(),
                    [](char small, char any) { return small == any || small == any - 'A' + 'a'; });
}

// Only translations have these keys.
constexpr Key kTypedVerbs{"typed.verbs"};
constexpr Key kTypedWords{"typed.words"};
constexpr Key kUsualForms{"forms.any"};

}  // namespace

void Catalogue::load_translation(const std::string& folder, std::string code) {
  const std::shared_ptr<const Messages> english = messages_;
  load(folder);
  code_ = std::move(code);
  is_translation_ = true;
  std::map<std::string, Text, std::less<>> all = messages();
  for (const auto& [name, text] : english->by_name) {
    if (name.starts_with("grammar.") && name != "grammar.you" && name != "grammar.the") {
      all[name] = Text::literal(world::fold(all[name].encoded_) + " " + text.encoded_);
    } else if (name.starts_with("parser.") && all[name].encoded_ != text.encoded_) {
      all[name] = Text(text).add_line(all[name]);
    }
  }
  take(std::move(all));
  for (const std::string& english_verb : forms(kTypedVerbs)) {
    for (const Text& phrase : spellings(english_verb)) {
      verbs_meant_.emplace(world::fold(phrase.encoded_), english_verb);
    }
  }
  for (const std::string& english_word : forms(kTypedWords)) {
    words_meant_[english_word] = english_word;
    for (const Text& phrase : phrases_of(kTypedWords, english_word)) {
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
  std::map<std::string, Text, std::less<>> all = messages();
  for (const auto& [name, text] : texts) {
    all[name] = Text::parse(text, true);
  }
  take(std::move(all));
}

void Catalogue::take(std::map<std::string, Text, std::less<>> messages) {
  const auto made = std::make_shared<Messages>();
  made->by_name = std::move(messages);
  for (const auto& [name, text] : made->by_name) {
    made->by_hash.emplace(Key{name}.hash, &text);
  }
  messages_ = made;
}

const Text* Catalogue::get(Key key, std::string_view form) const {
  const auto found =
      messages_->by_hash.find(form.empty() ? key.hash : key.hash.then(".").then(form));
  return found != messages_->by_hash.end() ? found->second : nullptr;
}

const Text& Catalogue::find(Key key, std::string_view form) const {
  const Text* found = get(key, form);
  if (found == nullptr) {
    throw std::logic_error("no message '" +
                           (form.empty() ? std::string(key.name) : joined(key, form)) + "'");
  }
  return *found;
}

Text Catalogue::say(Key key, ArgumentSpan arguments) const { return fill(find(key), arguments); }

Text Catalogue::say_own(std::string_view message, const Arguments& arguments) const {
  return fill(Text::parse(message, true), arguments, false);
}

Text Catalogue::fill(const Text& message, ArgumentSpan arguments, bool is_ours) const {
  std::string_view rest = message.encoded_;
  if (rest.find(Text::kPlaceholder) == std::string_view::npos) {
    return message;
  }
  // The pieces are too short for memchr to be faster.
  const auto take_piece = [&rest] {
    std::size_t size = 0;
    while (size < rest.size() && rest[size] != Text::kPlaceholder) {
      ++size;
    }
    const std::string_view piece(rest.data(), size);
    rest.remove_prefix(std::min(size + 1, rest.size()));
    return piece;
  };
  fmt::memory_buffer filled;
  for (filled.append(take_piece()); !rest.empty(); filled.append(take_piece())) {
    const std::string_view placeholder = take_piece();
    const auto plain = std::find_if(arguments.begin(), arguments.end(),
                                    [&](const Argument& one) { return one.name == placeholder; });
    if (plain != arguments.end() && !plain->value.forms_) {
      filled.append(plain->value.encoded_);
    } else if (const std::optional<Text> value = value_of(placeholder, arguments)) {
      filled.append(value->encoded_);
    } else if (is_ours && !is_translation_) {
      throw std::logic_error("no {" + world::fold(placeholder) + "} for the message '" +
                             world::printable(message.encoded_) + "'");
    } else {
      // A translator's slip must not cost the other players their event.
      filled.append(fmt::format("{{{}}}", placeholder));
    }
  }
  return Text::from_encoded(fmt::to_string(filled));
}

std::optional<Text> Catalogue::value_of(std::string_view placeholder,
                                        ArgumentSpan arguments) const {
  const std::string_view written = placeholder.substr(0, placeholder.find_first_of(":|"));
  for (const Argument& argument : arguments) {
    if (is_spelling_of(argument.name, written)) {
      Text value = put(argument.value, placeholder.substr(written.size()));
      return written == argument.name ? std::move(value) : value.capitalised();
    }
  }
  return std::nullopt;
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
  const Text* pattern = get(kUsualForms, choice);
  // A pattern that itself asks for a form could recurse for ever.
  const bool usable = pattern != nullptr && pattern->encoded_.find(':') == std::string::npos;
  return usable ? fill(*pattern, {{"name", value}}) : put(value, {});
}

Text Catalogue::say(Key key, std::string_view form, ArgumentSpan arguments) const {
  return fill(find(key, form), arguments);
}

Text Catalogue::count(Key key, int count, Arguments arguments) const {
  arguments.push_back({"count", count});
  return say(key, count == 1 ? "one" : "other", arguments);
}

Text Catalogue::list(const std::vector<Text>& items, Key last, Key other) const {
  constexpr std::string_view kFirst = "\4first\4";
  constexpr std::string_view kSecond = "\4second\4";
  Text result = items.empty() ? Text() : items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Text& joint = find(i + 1 == items.size() ? last : other);
    const std::string_view pattern = joint.encoded_;
    // Fast path: if the pattern is just a separator between the two, append in place.
    if (!result.forms_ && !items[i].forms_ && pattern.starts_with(kFirst) &&
        pattern.ends_with(kSecond) &&
        pattern.find(Text::kPlaceholder, kFirst.size()) == pattern.size() - kSecond.size()) {
      result.encoded_.reserve(std::min<std::size_t>(16 * items.size(), 256));
      result.encoded_
          .append(pattern.substr(kFirst.size(), pattern.size() - kFirst.size() - kSecond.size()))
          .append(items[i].encoded_);
    } else {
      result = fill(joint, {{"first", std::move(result)}, {"second", items[i]}});
    }
  }
  return result;
}

bool Catalogue::has(Key key, std::string_view form) const {
  return !form.empty() && get(key, form) != nullptr;
}

std::vector<std::string> Catalogue::forms(Key key) const {
  const std::string prefix = key.name.empty() ? "" : joined(key, "");
  std::vector<std::string> names;
  for (auto at = messages().lower_bound(prefix);
       at != messages().end() && at->first.starts_with(prefix); ++at) {
    const std::string rest = at->first.substr(prefix.size());
    std::string name = rest.substr(0, rest.find('.'));
    if (names.empty() || names.back() != name) {
      names.push_back(std::move(name));
    }
  }
  return names;
}

bool Catalogue::lists(Key key, std::string_view word) const {
  const std::string_view all = find(key).encoded_;
  for (std::size_t at = word.empty() ? all.size() : all.find(word); at < all.size();
       at = all.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || all[at - 1] == ' ') && (end == all.size() || all[end] == ' ') &&
        word.find(' ') == std::string_view::npos) {
      return true;
    }
  }
  return false;
}

std::vector<std::string_view> Catalogue::words(Key key) const {
  std::vector<std::string_view> all;
  for (std::string_view rest = find(key).encoded_; !rest.empty();) {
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

bool Catalogue::means_verb(std::string_view word, std::string_view verb) const {
  return word == verb || world::contains(verbs_meant(word), verb);
}

std::string Catalogue::word_meant(std::string_view typed) const {
  std::string folded = world::fold(typed);
  const auto found = words_meant_.find(folded);
  return found == words_meant_.end() ? folded : found->second;
}

std::vector<Text> Catalogue::phrases_of(Key key, std::string_view form) const {
  std::vector<Text> phrases;
  const Text* found = get(key, form);
  for (auto rest = found == nullptr ? "" : std::string_view(found->encoded_); !rest.empty();) {
    const std::string_view phrase = rest.substr(0, rest.find(','));
    if (!world::trimmed(phrase).empty()) {
      phrases.push_back(Text::literal(world::trimmed(phrase)));
    }
    rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
  }
  return phrases;
}

std::vector<Text> Catalogue::spellings(std::string_view verb) const {
  return phrases_of(kTypedVerbs, verb);
}

Text Catalogue::verb(std::string_view english) const {
  const std::vector<Text> own = spellings(english);
  return own.empty() ? Text::literal(english) : own.front();
}

Text Catalogue::word(std::string_view english) const {
  const std::vector<Text> own = phrases_of(kTypedWords, english);
  return own.empty() ? Text::literal(english) : own.front();
}

}  // namespace mud
