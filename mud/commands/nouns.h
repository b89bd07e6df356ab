#pragma once

// From a player's words to the things that they mean.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/view/reader.h"

namespace mud {

using Things = std::vector<world::Thing>;
using Words = std::vector<std::string>;

/// A longer phrase names nothing, so that a long line costs little.
inline constexpr int kMostWordsInName = 16;

/// How well words name something, from worst to best.
enum class Fit : std::uint8_t {
  None,
  Partial,    ///< Some of the words do: "the bill nailed to the tree".
  Described,  ///< The last is a word of its name, and the others are in its description.
  Prefixes,
  Plural,
  WholeWords,
  WholeName,
};

struct Match {
  Things things;  ///< The best matches, in the order that they were offered.
  Fit fit = Fit::None;
  bool all = false;            ///< `all`, `all.coin`: the player means every one.
  bool is_everything = false;  ///< `all` with no name.
  int ignored = 0;             ///< How many words a partial match left out.

  /// No word was only a prefix.
  [[nodiscard]] bool has_whole_words() const { return fit > Fit::Prefixes; }
};

/// Matches any words of a name, their plurals or prefixes of them, without articles, case or
/// accents. Also `2.torch`, `second torch`, `#ID`, `all`, `all.coin`, `me`, and `it`, which is
/// whatever is of the same kind as `it`.
[[nodiscard]] Match match(const Reader& reader, std::string_view phrase, const Things& among,
                          const world::Thing& it = {});

/// The same for folded words, and only by a name or a pronoun. When `counting`, a whole name is no
/// better than whole words.
[[nodiscard]] Match match_words(const Reader& reader, const Words& typed, const Things& among,
                                const world::Thing& it, bool counting);
/// Whether the word comes before the last of an item's name, as "eel" does in "eel pie".
[[nodiscard]] bool only_qualifies(const Reader& reader, const std::string& word,
                                  const world::Thing& thing);
[[nodiscard]] bool is_participle(const Catalogue& words, std::string_view word);
/// Whether a folded word only joins or qualifies others, as "of", "is" and "carefully" do.
[[nodiscard]] bool is_small_word(const Catalogue& words, std::string_view word);

[[nodiscard]] inline bool is_vertical(world::Direction way) {
  return way == world::Direction::Up || way == world::Direction::Down;
}

/// In English or the player's language.
[[nodiscard]] std::optional<world::Direction> direction_meant(const Catalogue& words,
                                                              std::string_view phrase);

/// The same for a folded word of prose, which may also be such as "westward".
[[nodiscard]] std::optional<world::Direction> direction_in_prose(const Catalogue& words,
                                                                 std::string_view word);

/// The word itself, and all that the language's endings could make of it.
[[nodiscard]] Words singulars_and_plurals(const Catalogue& words, const std::string& word);

/// Whether any word of the text is in the list.
[[nodiscard]] bool has_listed_word(const Catalogue& words, Key list, std::string_view text);
/// Whether the phrase begins with an article, and so is prose and no terse name.
[[nodiscard]] bool has_article(const Catalogue& words, std::string_view phrase);
/// The phrase as it was typed, less an article at its start.
[[nodiscard]] std::string_view without_article(const Catalogue& words, std::string_view phrase);
/// The folded words of a phrase, without its articles unless it has nothing else.
[[nodiscard]] Words name_words(const Catalogue& words, std::string_view phrase);
/// How well all the typed words are among the known ones.
[[nodiscard]] Fit fit_of_words(const Catalogue& words, const Words& typed, const Words& known);
/// The same for a phrase and a name.
[[nodiscard]] Fit fit_of_name(const Catalogue& words, std::string_view phrase,
                              std::string_view name);

/// None unless `text` is all digits, and of a size that makes sense.
[[nodiscard]] std::optional<int> whole_number(std::string_view text);
/// What a folded word stands for in a list such as "one=1 two=2". Empty if it is not there.
[[nodiscard]] std::string_view listed_value(const Catalogue& words, Key list,
                                            std::string_view word);
/// The same, as a number.
[[nodiscard]] std::optional<int> listed_number(const Catalogue& words, Key list,
                                               std::string_view word);

}  // namespace mud
