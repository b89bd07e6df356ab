#pragma once

#include "mud/commands/command.h"

// A world's verbs that take a number or words.
namespace mud {

/// What the triggers at hand take after the verb. A trigger's `takes` counts before a script's.
[[nodiscard]] world::Takes takes_after(const Command& command, std::string_view verb);
/// None unless exactly one of the words is a whole number, and that is at most a million.
[[nodiscard]] std::optional<int> number_in(const Catalogue& words, std::string_view text);
/// False if nothing takes anything after the verb, or if `only` is given and does not.
bool run_typed_verb(const Command& command, const world::Thing& only = {});

}  // namespace mud
