#pragma once

#include <vector>

#include "mud/view/text.h"
#include "world/play/action.h"

namespace mud {

class Session;

/// Carries out a line from a session that has a player, expanding their alias first.
void run_line(Session& session, const PlayerText& line);
/// The same with no alias, and with answers to "which do you mean?".
void run_command(Session& session, const PlayerText& line, const std::vector<world::Thing>& chosen);

}  // namespace mud
