#pragma once

// The words that may come before a sentence's verb.

#include <vector>

#include "mud/commands/verb_words.h"

namespace mud {

/// The verbs at that word, or after such words as "please", "take a" or "that's enough,".
[[nodiscard]] std::vector<Head> heads_of(const Command& command, const Sentence& sentence,
                                         std::size_t start = 0);

/// Whether the words from `start` on deny, doubt or ask, so that no deed may be guessed from them.
[[nodiscard]] bool is_hedged(const Catalogue& words, const Sentence& sentence,
                             std::size_t start = 0);

}  // namespace mud
