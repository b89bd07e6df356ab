#pragma once

// From a player's words to an exit or a number of steps.

#include <string_view>
#include <vector>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/places.h"

namespace mud {

/// A direction, whether or not it has an exit; or else the exits that the words name. "Ladder"
/// names the ways up and down, "trail" the way that a trail of blood goes, and anything else the
/// way that the room's text gives for it.
[[nodiscard]] Match ways_named(const Command& command, std::string_view phrase);

/// Walks, or votes for, a route of at least one step. On tiles, a straight one is a run if asked.
void set_out(const Command& command, const Route& route, bool may_run = false);

/// Whether the text is like "3n", "3 north" or "2w2n".
[[nodiscard]] bool is_steps(const Catalogue& words, std::string_view text);
/// Turns "three steps north and then two west" into "3 north 2 west".
[[nodiscard]] std::string steps_in_digits(const Catalogue& words, std::string_view text);
/// Takes those steps. False if the text is not like that.
bool run_steps(const Command& command, std::string_view text);

}  // namespace mud
