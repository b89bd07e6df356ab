#pragma once

#include "mud/commands/command.h"

namespace mud {

void kick_player(const Command& command);
/// `ban` and `mute`.
void impose_sanction(const Command& command);
/// `unban` and `unmute`.
void lift_sanction(const Command& command);

}  // namespace mud
