#pragma once

// The clock: timed statuses, resting, and a shared world's respawning.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Advances the timed statuses of these heroes, and the game's clock and statuses. Returns how far
/// the clock went, which is less if the heroes had spare ticks.
int pass_time(Change& change, const std::vector<HeroId>& heroes, int ticks);
/// The same outside a fight, when an adventure's creatures stir too. If `arriving`, the heroes are
/// not told of their moves, because they are about to see the room. It starts a fight only for
/// members who are elsewhere.
void pass_time_among_creatures(Change& change, const std::vector<HeroId>& heroes, int ticks,
                               bool arriving);
void tick(Change& change);

void rest(Change& change, HeroId id);
/// Always true, since it uses up a turn.
bool wait(Change& change, HeroId id);
void stand(Change& change, HeroId id);

}  // namespace world
