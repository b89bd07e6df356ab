#pragma once

// Items changing place. Each deed returns whether it did anything, and so costs a turn.

#include "world/play/change.h"

namespace world {

bool take(Change& change, HeroId id, const deed::Take& deed);
bool drop(Change& change, HeroId id, const deed::Drop& deed);
bool give(Change& change, HeroId id, const deed::Give& deed);
/// Fires no trigger: nobody's leaving or falling may break a key that others need.
void drop_everything(Change& change, HeroId id);
void drop_dormant(Change& change, HeroId id);

/// Removes an item from the hero or from their room, wherever it is.
void remove_item(Change& change, HeroId id, Item item);
void leave_loose(Change& change, RoomId room, Item item, bool hidden);

}  // namespace world
