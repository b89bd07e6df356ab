#pragma once

// The verbs for talking to creatures.

#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// Says the creature's topic if the line names one, and otherwise starts a conversation.
void talk(const Command& command);
void ask(const Command& command);
void show(const Command& command);

/// Gives the reply on offer that the text is, or is most of. If the text also makes sense as a
/// command, it must be the whole reply. False if there is none.
bool give_reply(const Command& command, std::string_view text, bool is_command);

}  // namespace mud
