#pragma once

#include "world/play/change.h"

namespace world {

/// Ends the room's fight, sends back its visitors, fetches its own creatures and discards what was
/// left in it. Its pets are stabled.
void clear_room(Change& change, RoomId id);
/// Discards what has changed inside the things that the files place in the room.
void reset_placed_things(Change& change, RoomId room);

}  // namespace world
