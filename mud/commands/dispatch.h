#pragma once

// From the reading of a command to the code that carries it out.

#include <string_view>
#include <vector>

#include "mud/commands/parser.h"

namespace mud {

struct FirstWord;

/// Most lines are one word, such as `look`, that can mean just one thing and so needs no parsing.
/// False for any other line.
bool run_bare_verb(const Command& command, const FirstWord& word);
/// False if the line has no whole word for a verb.
bool run_sentence(const Command& command);
/// Runs a line whose first `word` is the start of a verb, or else says why it means nothing.
void run_prefix(const Command& command, std::string_view word);
void carry_out(Command command, const Reading& reading);
/// False if none of the heads means anything here.
bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads);

/// Whether the verb is typed to a game, and so holds no speech and no secret.
[[nodiscard]] bool is_for_the_game(const Verb& verb);

}  // namespace mud
