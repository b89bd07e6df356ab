#pragma once

// Verbs that mean only what a world's triggers make them mean.

#include <string>
#include <vector>

#include "mud/commands/command.h"

namespace mud {

/// "VERB X [on Y]", for any verb.
void handle(const Command& command);

/// Runs the line if it starts with one of the world's actions. If that is `built_in` too, only
/// when it names an item that answers to it.
bool run_world_verb(const Command& command, bool built_in);

/// The actions of the items that the hero can see.
[[nodiscard]] std::vector<std::string> verbs_at_hand(const Command& command);

}  // namespace mud
