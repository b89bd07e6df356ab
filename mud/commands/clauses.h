#pragma once

// A sentence that holds more than one command.

#include <vector>

#include "mud/commands/parser.h"

namespace mud {

/// Runs "take the lamp and go north" and "ring Tom, then Joan" as two commands. False if the
/// sentence is not like that, and so the reading of all of it stands.
bool run_as_two(const Command& command, const Sentence& sentence, const std::vector<Head>& heads,
                const Reading& reading);

}  // namespace mud
