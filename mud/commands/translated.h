#pragma once

#include <optional>
#include <string>

#include "mud/commands/command.h"

namespace mud {

/// The line with its verb in English, if that is a verb of the player's language and not of
/// English.
[[nodiscard]] std::optional<PlayerText> with_verb_meant(const Command& command);

/// What was said, followed by the originals of any translated trigger phrases in it.
[[nodiscard]] std::string with_phrases_meant(const Command& command);

}  // namespace mud
