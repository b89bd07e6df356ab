#pragma once

// From a player's words to the things that they mean.

#include <optional>
#include <string_view>
#include <vector>

#include "mud/view/reader.h"

namespace mud {

using Things = std::vector<world::Thing>;

struct Match {
  Things things;             ///< The best matches, in the order that they were offered.
  bool all = false;          ///< `all`, `all.coin`: the player means every one.
  bool whole_words = false;  ///< No word was only a prefix.
};

/// Matches any words of a name, or prefixes of them, without articles, case or accents. Also
/// `2.torch`, `#ID`, `all`, `all.coin`, `me`, and `it`, which is whatever is of the same kind as
/// `it`.
[[nodiscard]] Match match(const Reader& reader, std::string_view phrase, const Things& among,
                          const world::Thing& it = {});

/// In English or the player's language.
[[nodiscard]] std::optional<world::Direction> direction_meant(const Catalogue& words,
                                                              std::string_view phrase);

/// Whether `phrase` is whole words of `name`.
[[nodiscard]] bool has_words(const Catalogue& words, std::string_view name, std::string_view phrase,
                             bool whole = true);

/// None unless `text` is all digits, and of a size that makes sense.
[[nodiscard]] std::optional<int> whole_number(std::string_view text);

}  // namespace mud
