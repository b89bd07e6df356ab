#pragma once

#include <string_view>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

void cast(const Command& command);
/// For "swing at both of them", uses a skill that hits every foe. False if the line is not like
/// that, or no such skill is ready.
bool sweep(const Command& command);
void list_skills(const Command& command);
void learn(const Command& command);
void choose_class(const Command& command);

/// Whether the text starts with the whole name of a skill that the hero knows.
[[nodiscard]] bool begins_with_skill(const Command& command, std::string_view text);
[[nodiscard]] Fit fit_of_skill(const Command& command, std::string_view phrase);
/// Runs a line that answers the class question or a dialogue.
bool run_answer(const Command& command);

}  // namespace mud
