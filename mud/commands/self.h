#pragma once

// The verbs of the topic "self" that have files of their own.

#include "mud/commands/command.h"

namespace mud {

void show_help(const Command& command);
void list_commands(const Command& command);

void report_bug(const Command& command);
void list_bugs(const Command& command);
void set_option(const Command& command);
void set_alias(const Command& command);
void remove_alias(const Command& command);

}  // namespace mud
