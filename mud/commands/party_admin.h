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
/// Says why not, if the player or one of their party is in a fight.
[[nodiscard]] bool is_free_to_travel(Player& player);
/// `report`, alone: tells the party or the room how the hero is.
void report_health(const Command& command);

}  // namespace mud
