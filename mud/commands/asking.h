#pragma once

// The verbs for talking to creatures.

#include <cstdint>
#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// Says the creature's topic if the line names one, and otherwise starts a conversation.
void talk(const Command& command);
void ask(const Command& command);
void show(const Command& command);

/// How like a reply some words must be. The more sense they make as a command, the more like it.
enum class Likeness : std::uint8_t {
  Whole,
  Most,
  Gist,
  Assent,   ///< Both begin with a word such as "yes".
  Consent,  ///< The words do, and the reply is no question, refusal or goodbye.
};

/// Gives the one reply on offer that the text is like. False if there is none.
bool give_reply(const Command& command, std::string_view text, Likeness needed);

}  // namespace mud
