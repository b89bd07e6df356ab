#include "mud/commands/noun_list.h"

#include <algorithm>

#include "mud/commands/sentence.h"

namespace mud {
namespace {

class ListReader {
 public:
  ListReader(const Command& command, std::string_view phrase, const Things& among, bool numbered,
             KnownMatches& known)
      : command_(command), sentence_(phrase), among_(among), numbered_(numbered), known_(known) {}

  [[nodiscard]] NounList read() const {
    const std::size_t size = sentence_.size();
    const Term whole = term(0, size);
    if (whole.is_gold || whole.match.has_whole_words()) {
      return {{whole}, {}};
    }
    for (std::size_t at = 1; at + 1 < size; ++at) {
      if (words_.lists("grammar.except"_msg, sentence_[at])) {
        const bool has_particle =
            at + 2 < size && words_.lists("grammar.after_except"_msg, sentence_[at + 1]);
        return {terms(0, at), terms(at + (has_particle ? 2 : 1), size)};
      }
    }
    // "Both the lamp and the rope".
    if (std::vector<Term> several = size > 3 && words_.lists("grammar.them"_msg, sentence_[0]) &&
                                            words_.lists("grammar.articles"_msg, sentence_[1])
                                        ? terms(1, size)
                                        : std::vector<Term>();
        several.size() == 2) {
      return {std::move(several), {}};
    }
    return {terms(0, size), {}};
  }

 private:
  [[nodiscard]] bool joins(std::size_t at) const {
    return sentence_[at] == "," || words_.lists("grammar.and"_msg, sentence_[at]);
  }

  /// Each is the longest that is understood, or else runs to the next comma or "and".
  [[nodiscard]] std::vector<Term> terms(std::size_t begin, std::size_t end) const {
    std::vector<Term> all;
    for (std::size_t from = begin; from < end;) {
      std::size_t next = from + 1;
      if (!joins(from)) {
        next = add_term(from, end, all);
      }
      from = next;
    }
    return all.empty() ? std::vector{term(begin, end)} : all;
  }

  /// Returns where it ends.
  std::size_t add_term(std::size_t begin, std::size_t end, std::vector<Term>& all) const {
    // A name has at most this many commas and "and"s in it.
    constexpr int kMostJoints = 2;
    std::size_t taken = 0;
    int joints = 0;
    for (std::size_t stop = begin + 1; stop <= end && joints <= kMostJoints; ++stop) {
      if (stop < end && (!joins(stop) || joins(stop - 1))) {
        continue;
      }
      Term one = term(begin, stop);
      if (joints++ == 0) {
        all.push_back(std::move(one));
        taken = stop;
      } else if (one.match.has_whole_words()) {
        all.back() = std::move(one);
        taken = stop;
      }
    }
    return taken;
  }

  [[nodiscard]] Match named(std::string_view phrase) const {
    if (const std::optional<int> place =
            numbered_ ? whole_number(phrase.substr(phrase.starts_with('#') ? 1 : 0)) : std::nullopt;
        place && *place >= 1 && *place <= std::ssize(among_)) {
      return {{among_[static_cast<std::size_t>(*place - 1)]}, Fit::WholeName};
    }
    const Words typed = name_words(words_, phrase);
    if (const Things& them = command_.player.them;
        them.size() > 1 && !typed.empty() &&
        std::all_of(typed.begin(), typed.end(), [&](const std::string& word) {
          return words_.lists("grammar.them"_msg, word);
        })) {
      Match several{among_, Fit::WholeWords, true};
      std::erase_if(several.things, [&](const world::Thing& thing) {
        return std::none_of(them.begin(), them.end(),
                            [&](const world::Thing& one) { return same_kind(one, thing); });
      });
      return several;
    }
    const auto found = known_.find(phrase);
    return found != known_.end()
               ? found->second
               : known_[std::string(phrase)] = match(reader_, phrase, among_, command_.player.it);
  }

  [[nodiscard]] bool is_money(std::string_view phrase) const {
    Words typed = name_words(words_, phrase);
    std::erase_if(typed, [&](const std::string& word) {
      return words_.lists("grammar.all"_msg, word) || words_.lists("grammar.of"_msg, word);
    });
    return !typed.empty() && std::all_of(typed.begin(), typed.end(), [&](const std::string& word) {
      return words_.lists("grammar.gold"_msg, word);
    });
  }

  /// Whether the last word of the phrase is the last of the item's name: a "gold coin" is one of
  /// "3 coins", but a "gold ring" is not one of "3 gold".
  [[nodiscard]] bool is_called(const world::Thing& thing, std::string_view phrase) const {
    const Words name = name_words(words_, reader_.name(thing).plain());
    return !name.empty() &&
           fit_of_words(words_, {name_words(words_, phrase).back()}, {name.back()}) >= Fit::Plural;
  }

  [[nodiscard]] Term term(std::size_t begin, std::size_t end) const {
    const std::string_view phrase = sentence_.phrase(begin, end);
    Term whole{phrase, phrase, named(phrase)};
    while (begin + 1 < end && words_.lists("grammar.articles"_msg, sentence_[begin])) {
      ++begin;
    }
    if (whole.match.has_whole_words() || begin >= end) {
      return whole;
    }
    std::optional<int> count = whole_number(sentence_.text(begin, begin + 1));
    count = count ? count : listed_number(words_, "grammar.numbers"_msg, sentence_[begin]);
    if (!count || ++begin == end) {
      whole.is_gold = is_money(phrase);
      return whole;
    }
    begin += begin + 1 < end && words_.lists("grammar.of"_msg, sentence_[begin]) ? 1U : 0U;
    const std::string_view name = sentence_.phrase(begin, end);
    Term counted{phrase, name, named(name), count};
    const Things& things = counted.match.things;
    counted.is_gold = is_money(name) && (things.empty() || !is_called(things.front(), name) ||
                                         (!numbered_ && std::ssize(things) < *count));
    return counted.is_understood() || !whole.is_understood() ? counted : whole;
  }

  const Command& command_;
  const Reader reader_ = command_.reader();
  const Catalogue& words_ = reader_.words;
  const Sentence sentence_;
  const Things& among_;
  bool numbered_;
  KnownMatches& known_;
};

}  // namespace

NounList read_list(const Command& command, std::string_view phrase, const Things& among,
                   bool numbered, KnownMatches* known) {
  KnownMatches none;
  return ListReader(command, phrase, among, numbered, known != nullptr ? *known : none).read();
}

}  // namespace mud
