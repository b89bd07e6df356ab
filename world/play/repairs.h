#pragma once

#include "world/play/change.h"

namespace world {

/// Does nothing if the hero, or what the repair names, is not in the game.
void repair(Change& change, const action::Repair& action);

}  // namespace world
