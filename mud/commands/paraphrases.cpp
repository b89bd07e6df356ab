#include "mud/commands/paraphrases.h"

#include <algorithm>
#include <iterator>

#include "mud/commands/mentions.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// So that a long phrase in a full room costs little.
constexpr std::ptrdiff_t kLongestCore = 4;

class Paraphrase {
 public:
  Paraphrase(const Reader& reader, const Things& among, const world::Thing& it,
             std::size_t articles)
      : reader_(reader), among_(among), it_(it), articles_(articles) {}

  [[nodiscard]] Match match(const Words& typed) const {
    // "The cottage door" is part of the cottage, even where a gate is described with both words.
    Match found = words_.lists("grammar.parts"_msg, typed.back())
                      ? core({typed.begin(), typed.end() - 1})
                      : Match();
    std::erase_if(found.things, [&](const world::Thing& one) {
      return !is_fixed(one) && !std::holds_alternative<world::Creature>(one);
    });
    if (!found.things.empty()) {
      return {found.things, Fit::Partial, false, false, 1};
    }
    found = std::ssize(typed) <= kLongestCore ? with_adjectives(typed) : Match();
    for (std::ptrdiff_t at = std::min(std::ssize(typed) - 1, kLongestCore);
         found.things.empty() && at > 0; --at) {
      found = cut_at(typed, at);
    }
    for (std::ptrdiff_t at = 1; articles_ > 1 && found.things.empty() &&
                                at <= std::min(std::ssize(typed) - 1, kLongestCore);
         ++at) {
      found = before_clause(typed, at);
    }
    return found.things.empty() && articles_ > 0 && std::ssize(typed) <= kLongestCore
               ? with_any_adjectives(typed)
               : found;
  }

 private:
  /// "The hat the vicar gave me", and "the book that quivered".
  [[nodiscard]] Match before_clause(const Words& typed, std::ptrdiff_t at) const {
    const bool is_clause =
        (is_participle(words_, typed.back()) ||
         (std::ssize(typed) - at > 2 && words_.lists("grammar.me"_msg, typed.back()))) &&
        !is_small_word(words_, typed[static_cast<std::size_t>(at)]);
    const Match found = is_clause ? core({typed.begin(), typed.begin() + at}) : Match();
    return found.things.empty() ? found
                                : Match{found.things, Fit::Partial, false, false,
                                        static_cast<int>(std::ssize(typed) - at)};
  }

  /// "The wretched, flapping goose". But a colour or another name says that it is something else,
  /// and a thing that could be lost or harmed is never taken for another that has that very name.
  [[nodiscard]] Match with_any_adjectives(const Words& typed) const {
    const bool tells = std::any_of(typed.begin(), typed.end() - 1, [&](const std::string& word) {
      return is_small_word(words_, word) || words_.lists("grammar.telling"_msg, word) ||
             direction_in_prose(words_, word) ||
             listed_number(words_, "grammar.ordinals"_msg, word) ||
             listed_number(words_, "grammar.numbers"_msg, word) || whole_number(word);
    });
    Match found = tells ? Match() : core({typed.back()});
    std::erase_if(found.things, [&](const world::Thing& one) {
      return (is_carried(one) && may_be_another(typed, one)) ||
             std::holds_alternative<world::HeroId>(one) ||
             std::holds_alternative<world::ExitRef>(one) ||
             (std::holds_alternative<world::Creature>(one) && reader_.state.world.harm_peaceful);
    });
    return found.things.empty() || words_.lists("grammar.it"_msg, typed.back())
               ? Match()
               : Match{found.things, Fit::Partial, false, false, static_cast<int>(typed.size())};
  }

  /// "The mana potion" is no healing potion, but "the otter pelt" may be a rank pelt.
  [[nodiscard]] bool may_be_another(const Words& typed, const world::Thing& thing) const {
    const world::World& world = reader_.state.world;
    const auto is_word_of = [](const auto& kinds, const Words& words) {
      return std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) {
        return std::all_of(words.begin(), words.end(), [&](const std::string& word) {
          return world::contains(kind.second.noun.words, word);
        });
      });
    };
    return is_word_of(world.items, typed) ||
           (name_words(words_, reader_.state.noun(thing)->name).size() > 1 &&
            !is_word_of(world.creatures, {typed.begin(), typed.end() - 1}));
  }

  /// The last word is one of the name. The others are in the thing's text, or are such as "old".
  [[nodiscard]] Match with_adjectives(Words typed) const {
    typed.erase(std::remove_if(typed.begin(), typed.end() - 1,
                               [&](const std::string& word) {
                                 return words_.lists("grammar.vague"_msg, word);
                               }),
                typed.end() - 1);
    Match found = match_words(reader_, {typed.back()}, among_, it_, true);
    if (!found.has_whole_words() ||
        (typed.size() > 1 && words_.lists("grammar.it"_msg, typed.back()))) {
      return {};
    }
    Things described;
    for (const Group& group : grouped(found.things)) {
      // "The wounded rat", and "the hanging boats".
      const bool is_state =
          (std::holds_alternative<world::Creature>(group.first) || is_fixed(group.first)) &&
          typed.size() == 2 && is_participle(words_, typed.front());
      if (typed.size() == 1 || is_state || is_described_as(reader_, group.first, typed)) {
        std::copy_if(found.things.begin(), found.things.end(), std::back_inserter(described),
                     [&](const world::Thing& one) { return same_kind(one, group.first); });
      }
    }
    return described.empty() ? Match() : Match{described, Fit::Described};
  }

  [[nodiscard]] Match core(const Words& typed) const {
    if (std::ssize(typed) > kLongestCore || is_small_word(words_, typed.back())) {
      return {};
    }
    const Match named = match_words(reader_, typed, among_, it_, false);
    return named.has_whole_words() ? named : typed.size() > 1 ? with_adjectives(typed) : Match();
  }

  /// The thing is named before the word at that place, or else what comes before is a part of it.
  [[nodiscard]] Match cut_at(const Words& typed, std::ptrdiff_t at) const {
    const Words before(typed.begin(), typed.begin() + at);
    const Words after(typed.begin() + at + 1, typed.end());
    const std::string& joint = typed[static_cast<std::size_t>(at)];
    const bool has_tool = std::any_of(
        typed.begin() + at, typed.end(),
        [&](const std::string& word) { return words_.lists("grammar.using"_msg, word); });
    // "The woman dipping rushes" is the woman, but "the key ring" is no key.
    if (has_tool || (!is_small_word(words_, joint) && !words_.lists("grammar.him"_msg, joint) &&
                     (after.empty() || !is_participle(words_, joint)))) {
      return {};
    }
    Match found = core(before);
    // In "give the sword to Bob" and "use the salve on Bob", Bob matters even when he is not here.
    const bool names_target =
        !after.empty() && !words_.lists("grammar.body"_msg, after.back()) &&
        std::any_of(typed.begin() + at, typed.end(), [&](const std::string& word) {
          return words_.lists("grammar.with"_msg, word) || words_.lists("grammar.at"_msg, word);
        });
    if (names_target && std::any_of(found.things.begin(), found.things.end(),
                                    [&](const world::Thing& one) { return is_carried(one); })) {
      return {};
    }
    if (const auto way = after.empty() ? std::nullopt : direction_in_prose(words_, after.front())) {
      std::erase_if(found.things, [&](const world::Thing& one) {
        const auto* exit = std::get_if<world::ExitRef>(&one);
        return exit != nullptr && exit->direction != way;
      });
    }
    found.ignored = static_cast<int>(after.size()) + 1;
    if (found.things.empty() && !after.empty() &&
        words_.lists("grammar.parts"_msg, before.back())) {
      found = core(after);
      found.ignored = static_cast<int>(before.size());
    }
    found.fit = found.things.empty() ? Fit::None : Fit::Partial;
    return found;
  }

  [[nodiscard]] bool is_fixed(const world::Thing& thing) const {
    const auto* item = std::get_if<world::Item>(&thing);
    return item != nullptr && reader_.state.world.kind(*item).carry == world::Carry::Never;
  }

  [[nodiscard]] bool is_carried(const world::Thing& thing) const {
    const auto* item = std::get_if<world::Item>(&thing);
    return item != nullptr && reader_.state.carries(reader_.self, *item);
  }

  const Reader& reader_;
  const Catalogue& words_ = reader_.words;
  const Things& among_;
  const world::Thing& it_;
  std::size_t articles_;  ///< 0 unless the phrase began with one.
};

/// With no rat alive, "rat" is its corpse.
Match match_corpse(const Reader& reader, Words typed, const Things& among) {
  Things corpses;
  std::copy_if(among.begin(), among.end(), std::back_inserter(corpses),
               [&](const world::Thing& one) { return is_corpse(reader.state, one); });
  if (corpses.empty() || is_small_word(reader.words, typed.back())) {
    return {};
  }
  typed.emplace_back(reader.words.words("grammar.corpse"_msg).front());
  const Match found = match_words(reader, typed, corpses, {}, true);
  return found.has_whole_words() ? Match{found.things, Fit::Partial} : Match();
}

bool is_of_sort(const Reader& reader, const world::Thing& thing, std::string_view word) {
  const Catalogue& words = reader.words;
  const auto* item = std::get_if<world::Item>(&thing);
  if (item == nullptr) {
    return std::holds_alternative<world::Creature>(thing) &&
           words.lists("grammar.beast"_msg, word) &&
           !reader.state.world.kind(std::get<world::Creature>(thing)).peaceful;
  }
  const world::ItemKind& kind = reader.state.world.kind(*item);
  return (kind.is_container && !kind.is_corpse && words.lists("grammar.lid"_msg, word)) ||
         ((kind.damage || !kind.slot.empty()) &&
          words.lists(kind.damage ? "grammar.weapon"_msg : "grammar.armour"_msg, word));
}

/// By a word for its sort: "the poor beast", "my weapon".
Match match_sort(const Reader& reader, const Words& typed, const Things& among) {
  Match found;
  if (typed.size() == 1 || (typed.size() == 2 && !is_small_word(reader.words, typed.front()))) {
    std::copy_if(among.begin(), among.end(), std::back_inserter(found.things),
                 [&](const world::Thing& one) { return is_of_sort(reader, one, typed.back()); });
  }
  found.fit = found.things.empty() ? Fit::None : Fit::Described;
  return found;
}

/// "The bell's rope" is the bell.
Match match_owner(const Reader& reader, std::string_view phrase, const Things& among) {
  const std::size_t mark = phrase.find("'s ");
  if (mark == std::string_view::npos || phrase.find(' ', mark + 3) != std::string_view::npos) {
    return {};
  }
  const Match owner =
      match_words(reader, name_words(reader.words, phrase.substr(0, mark)), among, {}, false);
  const auto* item =
      owner.has_whole_words() ? std::get_if<world::Item>(&owner.things.front()) : nullptr;
  return item != nullptr && reader.state.world.kind(*item).carry == world::Carry::Never
             ? Match{owner.things, Fit::Partial, false, false, 1}
             : Match();
}

}  // namespace

Match match_paraphrase(const Reader& reader, std::string_view phrase, const Words& typed,
                       const Things& among, const world::Thing& it) {
  const bool is_prose = has_article(reader.words, phrase);
  Match found = typed.size() > 1
                    ? Paraphrase(reader, among, it,
                                 is_prose ? world::words_of(phrase).size() - typed.size() : 0)
                          .match(typed)
                    : Match();
  // "The other one" is of the kind that was named last.
  if (found.things.empty() && is_prose && typed.size() <= 2 &&
      reader.words.lists("grammar.one"_msg, typed.back())) {
    found = match_words(reader, {std::string(reader.words.words("grammar.it"_msg).front())}, among,
                        it, false);
  }
  found = found.things.empty() ? match_corpse(reader, typed, among) : found;
  found = found.things.empty() ? match_owner(reader, phrase, among) : found;
  return found.things.empty() && is_prose ? match_sort(reader, typed, among) : found;
}

}  // namespace mud
