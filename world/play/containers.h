#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

inline constexpr std::size_t kMostContents = 100;

/// The editable state of a container that the hero carries or that is in their room.
Container& edit_container(Change& change, HeroId id, Item container);
/// Copies a container's defined contents into its state, so that later edits to the files do not
/// change them. For containers that are taken or spawned.
void pack(Change& change, Item container);
/// Discards the state of an item that is gone for good, and of all inside it.
void erase_contents(Change& change, Item container);
/// Puts all that is in it on the floor, before it is destroyed with no hero at hand.
void spill(Change& change, RoomId room, Item container);

/// Removes an item from a container at hand, and returns it with an id of its own.
Item extract(Change& change, HeroId id, Item container, Item item);

// Each of these returns whether it did anything.
bool take_out(Change& change, HeroId id, Item container, const std::vector<Item>& items);
bool put_in(Change& change, HeroId id, const turn_action::Put& turn_action);
bool loot(Change& change, HeroId id);

}  // namespace world
