#pragma once

// The clock: timed statuses, resting, and a shared world's respawning.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Advances the game's clock, and the timed statuses of the game and of these heroes.
void pass_time(Change& change, const std::vector<HeroId>& heroes, int ticks);
void tick(Change& change);

void rest(Change& change, HeroId id);
/// Always true, since it uses up a turn.
bool wait(Change& change, HeroId id);
void stand(Change& change, HeroId id);

}  // namespace world
