#pragma once

// On tiles, a hero walks up to what a command is about.

#include "mud/commands/command.h"

namespace mud {

/// If the command names something that is in sight but out of reach, walks there and then runs it.
/// False if it should be run where the hero stands.
bool approach(const Command& command);

}  // namespace mud
