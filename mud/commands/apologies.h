#pragma once

// What a player is told when their words name nothing that the verb can use.

#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// "The shelf"; but the player's own phrase if it named a part of some scenery, such as "the
/// ticket".
[[nodiscard]] Text as_named(const Reader& reader, const world::Thing& thing,
                            std::string_view phrase);

/// Says `missing`, unless there is something more useful to say about what the words do name.
void apologise(const Command& command, std::string_view phrase, Key missing);

}  // namespace mud
