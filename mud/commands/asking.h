#pragma once

// The verbs for talking to creatures.

#include "mud/commands/command.h"

namespace mud {

/// Says the creature's topic if the line names one, and otherwise starts a conversation.
void talk(const Command& command);
void ask(const Command& command);
void show(const Command& command);

}  // namespace mud
