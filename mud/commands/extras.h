#pragma once

#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// Shows the extra that the phrase names, of the room or of an item at hand, unless it names a
/// thing that has more to show. False if it shows none.
bool show_extra(const Command& command, std::string_view phrase);
[[nodiscard]] bool is_extra(const Command& command, std::string_view phrase);

}  // namespace mud
