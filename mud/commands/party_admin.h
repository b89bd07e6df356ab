#pragma once

#include "mud/commands/command.h"
#include "mud/realm/parties.h"

namespace mud {

/// `party`, and its words: create, mode, kick, leader.
void run_party(const Environment& env, Parties& parties, const Command& command);

const Party& create_party(const Environment& env, Parties& parties, const Command& command);
/// Whether the player leads their party, taking over from a leader who is away. If not, says who
/// does.
bool leads(Parties& parties, const Command& command);

}  // namespace mud
