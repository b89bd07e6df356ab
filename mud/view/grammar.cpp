#include "mud/view/grammar.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::array<std::string_view, kSlots> kSlotNames{
    "THING",  "OTHER",    "THINGS", "LYING", "CARRIED", "WARES", "CONTAINER",
    "PERSON", "CREATURE", "WAY",    "PLACE", "SKILL",   "TOPIC", "TEXT"};

/// The pieces between any of the separators, trimmed, without the empty ones.
std::vector<std::string> cut_at(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    if (!world::trimmed(piece).empty()) {
      pieces.emplace_back(world::trimmed(piece));
    }
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

std::vector<std::string> entries_of(const Catalogue& words, Key group, const std::string& name,
                                    std::string_view separators) {
  return words.has(group, name) ? cut_at(words.say(group, name).encoded(), separators)
                                : std::vector<std::string>();
}

/// The longest first.
std::vector<std::vector<std::string>> phrases_in(const Catalogue& words, const std::string& name) {
  std::vector<std::vector<std::string>> openers;
  for (const std::string& phrase : entries_of(words, "parser"_msg, name, ",\n")) {
    openers.push_back(world::words_of(phrase));
  }
  std::erase(openers, std::vector<std::string>());
  std::stable_sort(openers.begin(), openers.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return openers;
}

bool strip(std::string_view& text, char open, char close) {
  const bool enclosed = text.size() > 2 && text.front() == open && text.back() == close;
  text = enclosed ? text.substr(1, text.size() - 2) : text;
  return enclosed;
}

Pattern::Part read_part(const Catalogue& words, std::string_view text) {
  Pattern::Part part;
  part.optional = strip(text, '[', ']');
  if (text == "...") {
    return {.is_gap = true};
  }
  if (text.front() >= 'A' && text.front() <= 'Z') {
    part.strict = text.ends_with('!');
    text.remove_suffix(part.strict ? 1 : 0);
    const auto* slot = std::find(kSlotNames.begin(), kSlotNames.end(), text);
    if (slot == kSlotNames.end()) {
      throw std::runtime_error("there is no slot " + std::string(text));
    }
    part.slot = static_cast<Slot>(slot - kSlotNames.begin());
    return part;
  }
  for (const std::string& alternative : cut_at(text, "|")) {
    std::string_view name = alternative;
    const bool is_list = strip(name, '<', '>');
    if (is_list && !words.has("grammar"_msg, name)) {
      throw std::runtime_error("there is no list grammar." + std::string(name));
    }
    for (const std::string& phrase : is_list
                                         ? entries_of(words, "grammar"_msg, std::string(name), " ")
                                         : std::vector{alternative}) {
      part.phrases.push_back(cut_at(world::fold(phrase), "_"));
    }
  }
  return part;
}

Pattern::When read_condition(const std::string& text) {
  if (text != "@fight" && text != "@company") {
    throw std::runtime_error("there is no condition " + text);
  }
  return text == "@fight" ? Pattern::When::InFight : Pattern::When::InCompany;
}

}  // namespace

Grammar::Grammar(const Catalogue& words) {
  // The first, since other verbs take its patterns over.
  add_patterns(words, std::string(kAnyVerb));
  for (const std::string& verb : words.forms("parser.patterns"_msg)) {
    if (verb != kAnyVerb) {
      add_patterns(words, verb);
    }
  }
  for (const std::string& verb : words.forms("parser.synonyms"_msg)) {
    for (const std::string& phrase : entries_of(words, "parser.synonyms"_msg, verb, ",\n")) {
      synonyms_[world::phrase_of(phrase)].push_back(verb);
    }
  }
  openers_ = phrases_in(words, "openers");
  weak_openers_ = phrases_in(words, "weak_openers");
  asides_ = phrases_in(words, "asides");
  common_verbs_ = entries_of(words, "parser"_msg, "common_verbs", ",\n");
  socials_ = words.forms("social"_msg);
}

void Grammar::add_patterns(const Catalogue& words, const std::string& verb) {
  const std::string group = "parser.patterns." + verb;
  std::vector<std::string> meanings = words.forms(Key{group});
  std::stable_partition(meanings.begin(), meanings.end(),
                        [&](const std::string& meaning) { return meaning == verb; });
  std::vector<Pattern> all;
  for (const std::string& meaning : meanings) {
    for (const std::string& text : entries_of(words, Key{group}, meaning, "\n")) {
      if (text == "*") {
        for (const Pattern& any : patterns(kAnyVerb)) {
          all.emplace_back(any).verb = meaning;
        }
        continue;
      }
      Pattern& pattern = all.emplace_back(Pattern{meaning, {}});
      pattern.is_last_resort = text.ends_with(" ~");
      try {
        for (const std::string& part :
             cut_at(text == "-" ? "" : text, pattern.is_last_resort ? " ~" : " ")) {
          if (part.starts_with('@')) {
            pattern.when = read_condition(part);
            continue;
          }
          pattern.parts.push_back(read_part(words, part));
          const Pattern::Part& added = pattern.parts.back();
          pattern.is_loose = pattern.is_loose || added.is_gap;
          pattern.fewest_words += added.is_gap || added.optional ? 0 : 1;
        }
      } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::string("cannot load the messages (")
                                     .append(words.code())
                                     .append("): in the pattern '")
                                     .append(text)
                                     .append("' of ")
                                     .append(group)
                                     .append(", ")
                                     .append(error.what()));
      }
    }
  }
  patterns_[verb] = std::move(all);
}

const std::vector<Pattern>& Grammar::patterns(std::string_view verb) const {
  static const std::vector<Pattern> none;
  const auto found = patterns_.find(std::string(verb));
  return found != patterns_.end() ? found->second : none;
}

const std::vector<std::string>& Grammar::synonyms(std::string_view phrase) const {
  static const std::vector<std::string> none;
  const auto found = synonyms_.find(std::string(phrase));
  return found != synonyms_.end() ? found->second : none;
}

}  // namespace mud
