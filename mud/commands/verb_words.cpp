#include "mud/commands/verb_words.h"

#include <algorithm>

#include "mud/commands/skills.h"
#include "mud/commands/socials.h"
#include "mud/commands/typed_verbs.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"

namespace mud {
namespace {

constexpr std::size_t kMostWordsInVerb = 4;
/// A stray "y" should not be a yawn or a yell.
constexpr std::size_t kShortestPrefix = 3;

// Of two heads that both make sense, the cheaper is meant.
constexpr int kTranslated = 1;
constexpr int kYielding = 2;
constexpr int kAliasOfWorldsWord = 3;
constexpr int kEachFurtherWord = -5;

class HeadFinder {
 public:
  HeadFinder(const Command& command, const Sentence& sentence)
      : command_(command), sentence_(sentence) {}

  void find_from(std::size_t start) {
    const std::size_t size = sentence_.size();
    std::string phrase;
    for (std::size_t count = 1; count <= kMostWordsInVerb && start + count <= size; ++count) {
      phrase.append(count == 1 ? "" : " ").append(sentence_[start + count - 1]);
      add_meanings(phrase,
                   {{}, start + count, size, kEachFurtherWord * static_cast<int>(count - 1)});
    }
    if (heads.empty()) {
      find_inflected(start);
    }
    // A second word can go to the end, as in "turn the punt over" and "schließ die Tür auf".
    std::size_t end = size;
    while (end > start + 3 && words_.lists("grammar.adverbs"_msg, sentence_[end - 1])) {
      --end;
    }
    if (end > start + 2 && !takes_text(command_, heads) &&
        !words_.lists("grammar.me"_msg, sentence_[end - 1])) {
      add_meanings(sentence_[start] + " " + sentence_[end - 1],
                   {{}, start + 1, end - 1, kEachFurtherWord});
    }
    // Or before a tool, where the patterns skip it: "put the candle out with the snuffer".
    for (std::size_t at = start + 2; at + 2 < size && !takes_text(command_, heads); ++at) {
      if (words_.lists("grammar.using"_msg, sentence_[at + 1])) {
        add_meanings(sentence_[start] + " " + sentence_[at],
                     {{}, start + 1, size, kEachFurtherWord});
      }
    }
    if (!is_taken_ && begins_with_skill(command_, sentence_.text(start, size))) {
      heads = {{"cast", start, size}};
    }
  }

  /// As in "die Laterne nehmen". Only for a verb whose patterns can tell sense from nonsense.
  void find_last(std::size_t start) {
    const std::size_t last = sentence_.size() - 1;
    add_meanings(sentence_[last], {{}, start, last});
    std::erase_if(heads, [&](const Head& head) {
      const Verb* verb = table_verb(command_, head.verb);
      const std::vector<Pattern>& patterns = grammar_.patterns(head.verb);
      return verb != nullptr && (patterns.empty() || patterns.front().verb != head.verb ||
                                 verb->is(Verb::kTypedWhole));
    });
  }

  /// `place` has all but the verb. A synonym always yields.
  void add_english(const std::string& word, const Head& place, bool is_synonym = false) {
    const bool is_worlds = world_.verbs.contains(word);
    const Verb* verb = command_.verbs().named(word, command_.player.role);
    if (verb != nullptr) {
      const bool is_firm = !is_synonym && !verb->is(Verb::kYields);
      Head own = place;
      own.cost += is_worlds && verb->name != word ? kAliasOfWorldsWord : 0;
      add(std::string(verb->name), own, is_firm);
      is_taken_ = is_taken_ || is_firm;
    }
    is_taken_ = is_taken_ || (!is_synonym && is_worlds);
    if ((verb == nullptr || verb->name != word) &&
        (is_worlds || !grammar_.patterns(word).empty() || is_social(words_, word) ||
         is_common_verb(command_, word))) {
      add(word, place, !is_synonym && is_first_social(words_, word));
    }
  }

  std::vector<Head> heads;

 private:
  void add(std::string verb, Head head, bool is_firm) {
    const auto is_same = [&](const Head& one) {
      return one.verb == verb && one.begin == head.begin && one.end == head.end &&
             !one.must_be_answered;
    };
    if (std::none_of(heads.begin(), heads.end(), is_same)) {
      head.verb = std::move(verb);
      head.is_firm = is_firm;
      head.cost += is_firm ? 0 : kYielding;
      heads.push_back(std::move(head));
    }
  }

  [[nodiscard]] bool is_short_for_verb(const std::string& word) const {
    const std::vector<const Verb*> verbs = command_.verbs().starting(word, command_.player.role);
    return verbs.size() == 1 && !verbs.front()->is(Verb::kYields);
  }

  /// "Try turning the wheel".
  void find_inflected(std::size_t start) {
    for (const std::string_view rule : words_.words("parser.verb_endings"_msg)) {
      const std::string_view ending = rule.substr(0, rule.find('='));
      if (const std::string& word = sentence_[start];
          heads.empty() && start > 0 && word.size() > ending.size() + 1 && word.ends_with(ending)) {
        add_meanings(word.substr(0, word.size() - ending.size())
                         .append(rule.substr(std::min(ending.size() + 1, rule.size()))),
                     {{}, start + 1, sentence_.size()});
      }
    }
  }

  void add_meanings(const std::string& phrase, Head place) {
    // By itself, "do" is still short for `down`, and "pass" for `password`.
    const bool is_abbreviation = sentence_.size() == 1 &&
                                 command_.verbs().named(phrase, command_.player.role) == nullptr &&
                                 is_short_for_verb(phrase);
    // The "I" that begins a sentence is not `inventory`.
    if (place.end - place.begin > 1 && words_.lists("grammar.speaker"_msg, phrase) &&
        !world_.verbs.contains(phrase)) {
      return;
    }
    if (!is_abbreviation || world_.verbs.contains(phrase) || is_social(words_, phrase)) {
      add_english(phrase, place);
    }
    place.cost += kTranslated;
    for (const std::string& verb : words_.verbs_meant(phrase)) {
      add_english(verb, place);
    }
    if (const world::Translation* translation = translation_of(world_, words_)) {
      for (const auto& [verb, own] : translation->verbs) {
        if (world::contains(own.typed, phrase)) {
          add_english(verb, place);
        }
      }
    }
    for (const std::string& verb : grammar_.synonyms(phrase)) {
      if (!is_abbreviation) {
        add_english(verb, place, true);
      }
    }
  }

  const Command& command_;
  const Catalogue& words_ = command_.words();
  const Grammar& grammar_ = command_.grammar();
  const Sentence& sentence_;
  const world::World& world_ = command_.state().world;
  bool is_taken_ = false;  ///< The word is one that no skill can have.
};

/// The only one of the names that starts so, if there is just one.
template <class Names>
std::string only_starting(const Names& names, std::string_view prefix) {
  const auto starts = [&](std::string_view name) { return name.starts_with(prefix); };
  return std::count_if(names.begin(), names.end(), starts) == 1
             ? std::string(*std::find_if(names.begin(), names.end(), starts))
             : std::string();
}

}  // namespace

std::vector<Head> heads_at(const Command& command, const Sentence& sentence, std::size_t start) {
  HeadFinder finder(command, sentence);
  finder.find_from(start);
  return std::move(finder.heads);
}

std::vector<Head> heads_at_end(const Command& command, const Sentence& sentence,
                               std::size_t start) {
  HeadFinder finder(command, sentence);
  finder.find_last(start);
  return std::move(finder.heads);
}

std::string with_pronoun_apart(const Command& command, const Sentence& sentence) {
  const std::string& word = sentence[0];
  for (const std::string_view pronoun :
       command.words().has("parser"_msg, "attached_pronouns")
           ? command.words().words("parser"_msg.then("attached_pronouns"))
           : std::vector<std::string_view>()) {
    if (const std::string stem =
            word.substr(0, word.size() - std::min(word.size(), pronoun.size()));
        word.ends_with(pronoun) && !command.words().verbs_meant(stem).empty()) {
      return std::string(stem).append(" ").append(pronoun).append(" ").append(
          sentence.text(1, sentence.size()));
    }
  }
  return {};
}

std::vector<Head> heads_by_prefix(const Command& command, const Sentence& sentence,
                                  std::vector<const Verb*>& several) {
  const std::string& prefix = sentence[0];
  const Head place{{}, 1, sentence.size()};
  HeadFinder finder(command, sentence);
  const std::vector<const Verb*> verbs = command.verbs().starting(prefix, command.player.role);
  const bool is_firm = !verbs.empty() && !verbs.front()->is(Verb::kYields);
  const auto add = [&](const std::string& verb) {
    if (!verb.empty()) {
      finder.add_english(verb, place);
    }
    return !verb.empty();
  };
  const bool is_long = prefix.size() >= kShortestPrefix;
  const bool is_worlds = add(only_starting(verbs_at_hand(command), prefix));
  for (Head& head : finder.heads) {
    head.must_be_answered = is_firm;
  }
  if (!is_firm &&
      (is_worlds || (is_long && add(only_starting(first_socials(command.words()), prefix))))) {
    return std::move(finder.heads);
  }
  if (!is_firm && !is_long) {
    return {};
  }
  if (verbs.size() == 1) {
    add(std::string(verbs.front()->name));
  } else if (!verbs.empty()) {
    several = verbs;
  } else if (!add(only_starting(command.grammar().socials(), prefix))) {
    add(only_starting(command.grammar().common_verbs(), prefix));
  }
  return std::move(finder.heads);
}

const Verb* table_verb(const Command& command, std::string_view name) {
  const Verb* verb = command.verbs().named(name, command.player.role);
  return verb != nullptr && verb->name == name ? verb : nullptr;
}

bool is_common_verb(const Command& command, std::string_view verb) {
  const std::vector<std::string>& common = command.grammar().common_verbs();
  return std::find(common.begin(), common.end(), verb) != common.end();
}

bool takes_text(const Command& command, const std::vector<Head>& heads) {
  return std::any_of(heads.begin(), heads.end(), [&](const Head& head) {
    const Verb* verb = table_verb(command, head.verb);
    if (verb != nullptr || !command.state().world.verbs.contains(head.verb)) {
      return verb != nullptr && verb->is(Verb::kText);
    }
    const world::Takes takes = takes_after(command, head.verb);
    return takes == world::Takes::Text || takes == world::Takes::Anything;
  });
}

}  // namespace mud
