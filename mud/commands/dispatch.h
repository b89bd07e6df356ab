#pragma once

// From the reading of a command to the code that carries it out.

#include <string_view>
#include <vector>

#include "mud/commands/verb_words.h"

namespace mud {

/// False if the line has no whole word for a verb.
bool run_sentence(const Command& command);
/// Runs a line whose first `word` is the start of a verb, or else says why it means nothing.
void run_prefix(const Command& command, std::string_view word);
/// False if none of the heads means anything here.
bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads);
/// Has a creature answer, if what follows the verb is like "hello to the miller".
void answer_greeting(const Command& command);

/// Whether the verb is typed to a game, and so holds no speech and no secret.
[[nodiscard]] bool is_for_the_game(const Verb& verb);

/// What `say` says: "hello", of "hello to the miller".
[[nodiscard]] std::string_view words_spoken(const Command& command);

}  // namespace mud
