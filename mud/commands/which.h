#pragma once

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

/// Asks "which do you mean?", and on an answer runs the line again with it among the `chosen`.
void ask_which(const Command& command, Things choices);

void add_which_type(ScreenTypes& types, Interpreter& interpreter, const Instances& instances);

}  // namespace mud
