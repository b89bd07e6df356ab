#pragma once

// Verbs that mean only what a world's triggers make them mean.

#include <set>
#include <string>
#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// "VERB X [on Y]", for any verb.
void handle(const Command& command);

/// Lets the world's triggers hear what follows the verb, as in the answer to a riddle.
void say_to_world(const Command& command);

/// Runs the line if it starts with one of the world's actions. If that is `built_in` too, only
/// when it names an item that answers to it.
bool run_world_verb(const Command& command, bool built_in);

/// The same for the start of just one action of the items at hand.
bool run_world_prefix(const Command& command, std::string_view prefix, bool built_in);

/// The actions of the items that the hero can see.
[[nodiscard]] std::set<std::string> verbs_at_hand(const Command& command);

}  // namespace mud
