#include "mud/commands/paraphrases.h"

#include <algorithm>
#include <iterator>

#include "mud/commands/mentions.h"

namespace mud {
namespace {

/// So that a long phrase in a full room costs little.
constexpr std::ptrdiff_t kLongestCore = 4;

class Paraphrase {
 public:
  Paraphrase(const Reader& reader, const Things& among, const world::Thing& it)
      : reader_(reader), among_(among), it_(it) {}

  [[nodiscard]] Match match(const Words& typed) const {
    // "The cottage door" is part of the cottage, even where a gate is described with both words.
    Match found = words_.lists("grammar.parts"_msg, typed.back())
                      ? core({typed.begin(), typed.end() - 1})
                      : Match();
    std::erase_if(found.things, [&](const world::Thing& one) { return !is_fixed(one); });
    if (!found.things.empty()) {
      return {found.things, Fit::Partial, false, false, 1};
    }
    found = std::ssize(typed) <= kLongestCore ? with_adjectives(typed) : Match();
    for (std::ptrdiff_t at = std::min(std::ssize(typed) - 1, kLongestCore);
         found.things.empty() && at > 0; --at) {
      found = cut_at(typed, at);
    }
    return found;
  }

 private:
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
          typed.size() == 2 && is_participle(typed.front());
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

  [[nodiscard]] bool is_participle(std::string_view word) const {
    const std::vector<std::string_view> endings = words_.words("grammar.participles"_msg);
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) {
      return word.size() > ending.size() + 2 && word.ends_with(ending);
    });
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
    if (has_tool || (!is_small_word(words_, joint) && (after.empty() || !is_participle(joint)))) {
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
};

}  // namespace

Match match_paraphrase(const Reader& reader, const Words& typed, const Things& among,
                       const world::Thing& it) {
  return Paraphrase(reader, among, it).match(typed);
}

}  // namespace mud
