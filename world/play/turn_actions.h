#pragma once

#include "world/play/change.h"

namespace world {

/// Performs the action now or, in a fight, queues it for the hero's turn.
void attempt(Change& change, HeroId id, const TurnAction& turn_action);
/// Performs the action now. False if it proved impossible, which costs no turn.
bool perform(Change& change, HeroId id, const TurnAction& turn_action);

}  // namespace world
