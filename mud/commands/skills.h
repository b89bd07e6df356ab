#pragma once

#include <string_view>

#include "mud/commands/command.h"

namespace mud {

void cast(const Command& command);
void list_skills(const Command& command);
void learn(const Command& command);
void choose_class(const Command& command);

/// Runs a line that is the whole name of a skill that the hero knows, and perhaps a target.
bool run_skill(const Command& command);
/// Runs a line that answers the class question or a dialogue.
bool run_answer(const Command& command);

}  // namespace mud
