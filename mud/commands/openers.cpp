#include "mud/commands/openers.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "mud/commands/dispatch.h"
#include "mud/commands/nouns.h"
#include "mud/commands/verb_table.h"

namespace mud {
namespace {

using Heads = std::vector<Head>;

/// No verb is looked for after more words than this.
constexpr std::size_t kLongestLead = 10;
constexpr std::size_t kMostAdjectives = 3;
constexpr int kAfterWeakOpener = 6;
constexpr int kGuessed = 16;

class Openers {
 public:
  Openers(const Command& command, const Sentence& sentence, std::size_t first)
      : command_(command), sentence_(sentence), first_(first) {}

  [[nodiscard]] Heads find() {
    Heads heads = from(first_);
    if (is("grammar.remarks"_msg, first_) && !takes_text(command_, heads)) {
      add_after_remark(heads);
    }
    return heads;
  }

 private:
  [[nodiscard]] bool is(Key list, std::size_t at) const {
    return words_.lists(list, sentence_[at]);
  }

  /// Where the words after an opener begin; or 0 if it does not stand there with words after it.
  [[nodiscard]] std::size_t after(const std::vector<std::string>& opener, std::size_t start) const {
    const std::size_t end = start + opener.size();
    if (end >= sentence_.size() || end > first_ + kLongestLead || !sentence_.has(start, opener)) {
      return 0;
    }
    return end + (sentence_[end] == "," && end + 1 < sentence_.size() ? 1 : 0);
  }

  /// Many openers can lead to one word, so each is worked out once.
  Heads from(std::size_t start) {
    const auto found = known_.find(start);
    return found != known_.end() ? found->second : known_[start] = work_out(start);
  }

  Heads work_out(std::size_t start) {
    Heads heads = heads_at(command_, sentence_, start);
    if (start + 1 == sentence_.size()) {
      return heads;
    }
    const bool is_speech = takes_text(command_, heads);
    const bool is_worlds = command_.state().world.verbs.contains(sentence_[start]);
    for (const std::vector<std::string>& opener : command_.grammar().openers()) {
      const std::size_t next = is_speech ? 0 : after(opener, start);
      if (Heads later = next > 0 && (!is_worlds || words_.lists("grammar.and"_msg, opener.back()))
                            ? past(next)
                            : Heads();
          !later.empty()) {
        // But "I'll take" is a verb of its own.
        std::copy_if(heads.begin(), heads.end(), std::back_inserter(later),
                     [&](const Head& head) { return head.begin > start + opener.size(); });
        return later;
      }
    }
    if (const std::size_t next = heads.empty() && is("grammar.adverbs"_msg, start)
                                     ? after({sentence_[start]}, start)
                                     : 0;
        next > 0) {
      return past(next);
    }
    for (const std::vector<std::string>& opener : command_.grammar().weak_openers()) {
      if (const std::size_t next = after(opener, start); next > 0) {
        add_after_weak_opener(next, heads);
      }
    }
    // The start of a verb, as in "tel ann ...", still comes first.
    if (heads.empty() && words_.has("parser"_msg, "verb_last") &&
        command_.verbs().starting(sentence_[start], command_.player.role).empty()) {
      return heads_at_end(command_, sentence_, start);
    }
    return heads;
  }

  Heads past(std::size_t start) {
    Heads heads = from(start);
    for (Head& head : heads) {
      head.follows_opener = true;
    }
    return heads;
  }

  /// As in "take a look", where the first words may be a verb too.
  void add_after_weak_opener(std::size_t start, Heads& heads) {
    add(is("grammar.and"_msg, start - 1) ? from(start) : heads_at(command_, sentence_, start),
        false, heads);
    // "Take a long, careful look".
    for (std::size_t at = start + 1;
         at < std::min(sentence_.size(), start + kMostAdjectives + 1) &&
         !takes_text(command_, heads) && is("grammar.articles"_msg, start - 1) &&
         !is("grammar.and"_msg, at - 1) && !is("grammar.with"_msg, at - 1);
         ++at) {
      add(heads_at(command_, sentence_, at), true, heads);
    }
  }

  /// As in "that's enough, run away" and "it is time to open the gate". What is said to somebody is
  /// no command.
  void add_after_remark(Heads& heads) const {
    std::size_t clause = first_;
    for (std::size_t at = first_; at + 1 < std::min(sentence_.size(), first_ + kLongestLead) &&
                                  !is("grammar.listeners"_msg, at);
         ++at) {
      const bool ends_clause = sentence_[at] == "," || sentence_.has_full_stop(at);
      clause = ends_clause ? at + 1 : clause;
      const bool leads_on =
          ends_clause || is("grammar.before_verb"_msg, at) ||
          (at > first_ && is("grammar.to"_msg, at) && is("grammar.intent"_msg, at - 1));
      if (leads_on && sentence_[at + 1].size() > 1 && !is_participle(words_, sentence_[at + 1]) &&
          !is_hedged(words_, sentence_, clause)) {
        add(heads_at(command_, sentence_, at + 1), true, heads);
      }
    }
  }

  /// No speech or goodbye is taken to be meant, and nothing but play is guessed.
  void add(Heads found, bool is_guess, Heads& heads) const {
    for (Head& head : found) {
      const Verb* verb = table_verb(command_, head.verb);
      const bool is_play =
          verb == nullptr ? head.verb != "question"
                          : is_for_the_game(*verb) || verb->name == "talk" || verb->name == "ask";
      if ((is_play || !is_guess) &&
          (verb == nullptr || (!verb->is(Verb::kTypedWhole) && !verb->is(Verb::kText)))) {
        head.cost += is_guess ? kGuessed : kAfterWeakOpener;
        head.is_guess = head.is_guess || is_guess;
        head.is_firm = false;
        heads.push_back(std::move(head));
      }
    }
  }

  const Command& command_;
  const Catalogue& words_ = command_.words();
  const Sentence& sentence_;
  const std::size_t first_;
  std::map<std::size_t, Heads> known_;
};

}  // namespace

Heads heads_of(const Command& command, const Sentence& sentence, std::size_t start) {
  return start + 1 == sentence.size() ? heads_at(command, sentence, start)
                                      : Openers(command, sentence, start).find();
}

bool is_hedged(const Catalogue& words, const Sentence& sentence, std::size_t start) {
  for (std::size_t at = start; at < sentence.size(); ++at) {
    if (words.lists("grammar.not"_msg, sentence[at]) ||
        words.lists("grammar.hedges"_msg, sentence[at])) {
      return true;
    }
  }
  return sentence.text(start, sentence.size()).ends_with('?');
}

}  // namespace mud
