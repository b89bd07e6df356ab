#pragma once

#include "world/play/change.h"

namespace world {

/// Plays the room's fight, if it has one, until it is over or has to wait.
void play_turns(Change& change, RoomId room);
void end_wait(Change& change, action::TimeUp time_up);

}  // namespace world
