#pragma once

#include "world/play/change.h"

namespace world {

/// Does the deed now or, in a fight, keeps it for the hero's turn.
void attempt(Change& change, HeroId id, const Deed& deed);
/// Does the deed now. False if it proved impossible, which costs no turn.
bool perform(Change& change, HeroId id, const Deed& deed);

}  // namespace world
