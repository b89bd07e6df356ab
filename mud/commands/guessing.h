#pragma once

// What is made of a sentence that the grammar understands badly, or not at all.

#include <optional>
#include <string_view>
#include <vector>

#include "mud/commands/parser.h"

namespace mud {

/// What the line means as a whole, if that is clearer than its reading: "press the attack".
[[nodiscard]] std::optional<Reading> gist_of(const Command& command, const Sentence& sentence,
                                             const Reading& reading);

/// Gives the reply on offer that the sentence is like. False if it is rather a command.
bool run_as_reply(const Command& command, const Sentence& sentence, const std::vector<Head>& heads);

/// For a line whose first `word` is no verb: does what it must mean, or suggests what it may.
void run_unknown(const Command& command, std::string_view word);

}  // namespace mud
