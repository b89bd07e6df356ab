#pragma once

// Speech that greets a creature or takes leave of it: "say hello to the miller".

#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// What is said aloud: just the "hello" of such a line, and otherwise all that follows the verb.
[[nodiscard]] std::string_view words_spoken(const Command& command);
/// Has the creature answer, or the hero leave, if the line is like that. To say a reply
/// word for word is to give it.
void answer_greeting(const Command& command);

}  // namespace mud
