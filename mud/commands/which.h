#pragma once

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

inline constexpr std::size_t kMostChoices = 10;

/// Whether a player would have nothing to choose between them by.
[[nodiscard]] bool are_alike(const Reader& reader, const world::Thing& a, const world::Thing& b);

/// Asks "which do you mean?", and on an answer runs the line again with it among the `chosen`.
void ask_which(const Command& command, Things choices);

void add_which_type(ScreenTypes& types, Interpreter& interpreter, const Instances& instances,
                    const VerbTable& verbs);

}  // namespace mud
