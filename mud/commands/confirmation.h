#pragma once

#include "mud/commands/command.h"

namespace mud {

/// Asks for a yes, on which the command's verb is run again as `confirmed`.
void ask_to_confirm(const Command& command);

void add_confirmation_type(ScreenTypes& types, Interpreter& interpreter, const VerbTable& verbs);

}  // namespace mud
