#pragma once

#include <vector>

#include "world/play/event.h"
#include "world/play/game.h"

namespace world {

/// The rules: the one way in which a Game changes. Reads no clock, file or global, so the same
/// game and action always give the same result. An impossible action gives event::Refused.
/// If it throws, the game is as it was.
std::vector<Event> apply(const World& world, Game& game, const Action& action);

}  // namespace world
