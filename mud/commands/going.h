#pragma once

// The verbs that work out where to go, from words that are not just a direction.

#include "mud/commands/command.h"

namespace mud {

void go(const Command& command);
void go_in(const Command& command);
void go_out(const Command& command);
void go_back(const Command& command);

}  // namespace mud
