#include "mud/commands/parser.h"

#include <algorithm>
#include <array>
#include <map>

#include "mud/commands/openers.h"
#include "mud/commands/replies.h"
#include "mud/commands/slots.h"
#include "mud/commands/socials.h"
#include "mud/commands/typed_verbs.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"

namespace mud {
namespace {

// What is added to the costs of the head and the slots.
constexpr int kTakesTheRest = -60;
constexpr int kAnswered = -50;
constexpr int kScriptMayTakeTheRest = -45;
constexpr int kAnsweredByRoom = -40;  ///< Whatever else the line says.
constexpr int kSkippedWord = 1;
constexpr int kLooseFit = 4;  ///< For a pattern with "...", besides the words that it skips.
constexpr int kLastResort = 30;
constexpr int kSuitsTheFight = -10;
constexpr int kStrayEnding = kWrongSort + 1;  ///< For words after a command that is whole already.
constexpr int kUnanswered = 3;
constexpr int kUnparsed = 60;  ///< For a verb whose only patterns give it other meanings.

/// A pattern with "..." can be fitted in very many ways, so it is not tried on a longer sentence.
constexpr std::size_t kLongestLooseFit = 16;

class Parser {
 public:
  Parser(const Command& command, const Sentence& sentence, const std::vector<Head>& heads)
      : command_(command),
        sentence_(sentence),
        heads_(heads),
        has_firm_head_(
            std::any_of(heads.begin(), heads.end(), [](const Head& one) { return one.is_firm; })) {
    for (const Head& head : heads) {
      head_ = &head;
      try_head();
    }
  }

  std::optional<Reading> best;

 private:
  enum class Source : std::uint8_t { Own, AnyVerb, AnySocial };
  enum class Ending : std::uint8_t { None, Aside, Stray };

  void try_head() {
    const std::string& verb = head_->verb;
    const std::vector<Pattern>& own = grammar_.patterns(verb);
    const bool is_worlds = can_be_triggered(command_, verb);
    const Verb* listed = table_verb(command_, verb);
    const bool in_table = listed != nullptr;
    try_patterns(own, Source::Own);
    if (in_table) {
      // With no pattern that fits, a verb that has some only shows its usage.
      const bool has_patterns = !own.empty() && own.front().verb == verb;
      // "Well, leave" is not typed whole.
      const bool is_mere_mention = listed->is(Verb::kTypedWhole) && head_->follows_opener;
      const bool is_useless = listed->is(Verb::kOnline) && command_.is_offline();
      offer({.verb = verb,
             .cost = has_patterns || (is_useless && !own.empty()) || is_outworded(*listed)
                         ? kNoReading
                     : own.empty() || (head_->begin == head_->end && !is_mere_mention) ? 0
                                                                                       : kUnparsed,
             .is_loose = true});
    } else if (is_social(words_, verb)) {
      try_patterns(grammar_.patterns(Grammar::kAnySocial), Source::AnySocial);
    }
    if (is_worlds || (!in_table && is_common_verb(command_, verb))) {
      try_patterns(grammar_.patterns(Grammar::kAnyVerb), Source::AnyVerb);
    }
    if (is_worlds && !has_firm_head_ && room_answers(command_, verb)) {
      offer({Reading::Doer::World, verb, {}, {}, kAnsweredByRoom, true, true});
    }
    if (is_worlds) {
      try_typed();
    }
  }

  /// A built-in verb keeps its word unless a number follows it.
  void try_typed() {
    const world::Takes takes = takes_after(command_, head_->verb);
    const bool has_number = takes != world::Takes::Text && head_->end == head_->begin + 1 &&
                            number_in(words_, sentence_[head_->begin]);
    if (takes != world::Takes::Nothing && (!has_firm_head_ || has_number)) {
      offer({Reading::Doer::Typed,
             head_->verb,
             {},
             {},
             takes >= world::Takes::Anything && !has_number ? kScriptMayTakeTheRest : kTakesTheRest,
             true,
             true});
    }
  }

  /// Whether the verb only begins a longer one, as `set` does "set fire to".
  [[nodiscard]] bool is_outworded(const Verb& verb) const {
    return !verb.is(Verb::kText) && std::any_of(heads_.begin(), heads_.end(), [&](const Head& one) {
      return one.cost < head_->cost && one.begin > head_->begin && one.begin < one.end;
    });
  }

  void try_patterns(const std::vector<Pattern>& patterns, Source source) {
    source_ = source;
    for (const Pattern& pattern : patterns) {
      pattern_ = &pattern;
      if (pattern.fewest_words <= head_->end - head_->begin &&
          (!pattern.is_loose || sentence_.size() <= kLongestLooseFit) && holds(pattern.when)) {
        Phrases phrases;
        fit(0, head_->begin, phrases,
            (pattern.is_loose ? kLooseFit : 0) + (pattern.is_last_resort ? kLastResort : 0) +
                (pattern.when == Pattern::When::InFight ? kSuitsTheFight : 0));
      }
    }
  }

  [[nodiscard]] bool holds(Pattern::When when) const {
    if (when == Pattern::When::Always) {
      return true;
    }
    const bool fights = command_.is_fighting();
    return when == Pattern::When::InFight ? fights : !fights && !speakers(command_).empty();
  }

  /// Whether the rest can be passed over, as in "try the hat on for size". It never is where it
  /// may name a tool, or whom or what something is meant for.
  [[nodiscard]] bool begins_stray_ending(std::size_t at) const {
    constexpr std::array<std::string_view, 10> kCostly{"drop", "give",  "put", "sell",  "junk",
                                                       "use",  "throw", "buy", "split", "cast"};
    return sentence_.size() <= kLongestLooseFit && at > head_->begin &&
           (sentence_[at] == "," || is_small_word(words_, sentence_[at])) &&
           !words_.lists("grammar.using"_msg, sentence_[at]) &&
           !words_.lists("grammar.of"_msg, sentence_[at]) &&
           !words_.lists("grammar.articles"_msg, sentence_[at]) &&
           !words_.lists("grammar.and"_msg, sentence_[at]) &&
           !words_.lists("grammar.except"_msg, sentence_[at]) &&
           !world::contains(kCostly, pattern_->verb) &&
           std::any_of(pattern_->parts.begin(), pattern_->parts.end(),
                       [](const Pattern::Part& part) { return part.slot && !part.optional; }) &&
           !has_all();
  }

  [[nodiscard]] bool begins_command(std::size_t at) {
    if (at + 1 >= sentence_.size() || at == head_->begin || head_->end < sentence_.size() ||
        !words_.lists("grammar.and"_msg, sentence_[at])) {
      return false;
    }
    const auto [entry, added] = begins_command_.try_emplace(at);
    entry->second = added ? !heads_of(command_, sentence_, at + 1).empty() : entry->second;
    return entry->second;
  }

  /// In a fight, no guess may turn on a bystander.
  [[nodiscard]] bool names_bystander(std::string_view phrase) {
    const Things named =
        match(command_.reader(), phrase, slots_.scope(Slot::Creature), command_.player.it).things;
    const world::Fight& fight = *command_.state().fight_of(command_.player.id);
    return std::none_of(named.begin(), named.end(), [&](const world::Thing& one) {
      return find_fighter(fight, one) != nullptr;
    });
  }

  [[nodiscard]] bool has_all() const {
    for (std::size_t at = head_->begin; at < head_->end; ++at) {
      if (words_.lists("grammar.all"_msg, sentence_[at])) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_filler(std::size_t at) const {
    return sentence_[at] == "," || words_.lists("grammar.adverbs"_msg, sentence_[at]);
  }

  /// Whether the rest only says why or how long, as in "attack until it is dead".
  [[nodiscard]] bool begins_aside(std::size_t at) const {
    const std::vector<std::vector<std::string>>& asides = grammar_.asides();
    return sentence_.size() <= kLongestLooseFit &&
           std::any_of(asides.begin(), asides.end(),
                       [&](const std::vector<std::string>& one) { return sentence_.has(at, one); });
  }

  /// Fits the pattern from `part` on to the words from `at` on, in every way.
  void fit(std::size_t part, std::size_t at, Phrases& phrases, int skipped) {
    // Only the first of several fillers in a row branches, so that they cost little.
    if (at < head_->end && is_filler(at) && (at == head_->begin || !is_filler(at - 1))) {
      std::size_t after = at;
      while (after < head_->end && is_filler(after)) {
        ++after;
      }
      fit(part, after, phrases, skipped + 1);
    }
    if (part == pattern_->parts.size()) {
      if (at == head_->end) {
        weigh(phrases, skipped, Ending::None);
      } else if (pattern_->verb == "talk" && !phrases[Slot::Creature].empty()) {
        return;  // The rest is what is said.
      } else if (begins_aside(at)) {
        weigh(phrases, skipped + kLooseFit + static_cast<int>(head_->end - at), Ending::Aside);
      } else if (begins_stray_ending(at) || begins_command(at)) {
        weigh(phrases, skipped + kStrayEnding + static_cast<int>(head_->end - at), Ending::Stray);
      }
      return;
    }
    const Pattern::Part& wanted = pattern_->parts[part];
    for (const std::vector<std::string>& phrase : wanted.phrases) {
      if (at + phrase.size() <= head_->end && sentence_.has(at, phrase)) {
        fit(part + 1, at + phrase.size(), phrases, skipped);
      }
    }
    if (wanted.optional) {
      fit(part + 1, at, phrases, skipped);
    }
    for (std::size_t end = at; wanted.is_gap && end <= head_->end; ++end) {
      fit(part + 1, end, phrases, skipped + static_cast<int>(end - at));
    }
    if (wanted.slot) {
      for (std::size_t end = head_->end; end > at; --end) {
        // Among skipped words, "of" must not be taken for the "heap of sacks".
        if (!pattern_->is_loose || wanted.slot == Slot::Way || wanted.slot == Slot::Text ||
            wanted.slot == Slot::Topic || !is_small_word(words_, sentence_[end - 1])) {
          phrases[*wanted.slot] = sentence_.phrase(at, end);
          fit(part + 1, end, phrases, skipped);
        }
      }
      phrases[*wanted.slot] = {};
    }
  }

  void weigh(const Phrases& phrases, int skipped, Ending ending) {
    Reading reading{.verb = source_ == Source::Own ? pattern_->verb : head_->verb,
                    .phrases = phrases,
                    .cost = skipped * kSkippedWord,
                    .is_loose = ending != Ending::None || pattern_->is_loose ||
                                !phrases[Slot::Text].empty() || !phrases[Slot::Topic].empty()};
    const int least =
        source_ == Source::AnyVerb || can_be_triggered(command_, reading.verb) ? kAnswered : 0;
    if (best && head_->cost + reading.cost + least >= best->cost) {
      return;
    }
    bool names_things = false;
    // The strict slots first, since they rule most splits out.
    for (const bool strict : {true, false}) {
      for (const Pattern::Part& part : pattern_->parts) {
        if (part.slot && part.strict == strict && !phrases[*part.slot].empty()) {
          const int cost = slots_.cost(*part.slot, phrases[*part.slot], strict);
          if ((strict || ending == Ending::Stray) &&
              (cost >= kWrongSort || (pattern_->is_loose && cost == kShortened))) {
            return;
          }
          reading.is_doubtful =
              reading.is_doubtful ||
              (cost >= kPartial && part.slot != Slot::Text && part.slot != Slot::Topic);
          reading.cost += cost;
          names_things = names_things || (*part.slot != Slot::Thing && *part.slot != Slot::Other);
        }
      }
    }
    // In "open the door to the east", the east is only where the door is.
    if (const std::string_view other = phrases[Slot::Other], bare = without_article(words_, other);
        bare != other && direction_meant(words_, bare)) {
      reading.cost += kWrongSort;
    }
    const std::string_view creature = phrases[Slot::Creature];
    if ((pattern_->when != Pattern::When::InFight || creature.empty() ||
         !names_bystander(creature)) &&
        choose_doer(reading, !names_things)) {
      offer(std::move(reading));
    }
  }

  /// False if nothing can carry the reading out.
  bool choose_doer(Reading& reading, bool suits_world) const {
    const std::string& verb = reading.verb;
    const bool is_worlds = suits_world && can_be_triggered(command_, verb);
    if (is_worlds && is_answered(command_, verb, reading.phrases, has_firm_head_)) {
      reading.doer = Reading::Doer::World;
      reading.cost += kAnswered;
      reading.is_answered = true;
      return true;
    }
    if (table_verb(command_, verb) != nullptr) {
      return source_ == Source::Own;
    }
    if (is_social(words_, verb) && !command_.state().world.responses.contains(verb)) {
      reading.doer = Reading::Doer::Social;
      return source_ != Source::AnyVerb;
    }
    reading.doer = Reading::Doer::World;
    reading.cost += kUnanswered;
    return !pattern_->is_last_resort && (is_worlds || is_common_verb(command_, verb));
  }

  void offer(Reading reading) {
    reading.is_doubtful = reading.is_doubtful || (reading.cost >= kUnparsed && reading.is_loose);
    reading.cost += head_->cost;
    reading.rest = sentence_.text(head_->begin, head_->end);
    if ((reading.is_answered || !head_->must_be_answered) &&
        (!head_->is_guess || reading.cost < kUnknownWord) && (!best || reading.cost < best->cost)) {
      best = std::move(reading);
    }
  }

  const Command& command_;
  const Catalogue& words_ = command_.words();
  const Grammar& grammar_ = command_.grammar();
  const Sentence& sentence_;
  const std::vector<Head>& heads_;
  const bool has_firm_head_;
  SlotCosts slots_{command_};
  std::map<std::size_t, bool> begins_command_;
  // What is being tried.
  const Head* head_ = nullptr;
  const Pattern* pattern_ = nullptr;
  Source source_ = Source::Own;
};

}  // namespace

std::optional<Reading> best_reading(const Command& command, const Sentence& sentence,
                                    const std::vector<Head>& heads) {
  return Parser(command, sentence, heads).best;
}

}  // namespace mud
