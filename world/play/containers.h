#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

inline constexpr std::size_t kMostContents = 100;

/// The state of a container that is at hand, for changing.
Container& edit_container(Change& change, HeroId id, Item container);
/// Makes what is in a container that has left its place its own, whatever the files come to say.
void pack(Change& change, Item container);
/// For a container that is gone for good.
void erase_contents(Change& change, Item container);

/// Removes an item from a container at hand, and returns it with an id of its own.
Item extract(Change& change, HeroId id, Item container, Item item);

// Each deed returns whether it did anything.
bool take_out(Change& change, HeroId id, Item container, const std::vector<Item>& items);
bool put_in(Change& change, HeroId id, const deed::Put& deed);
bool loot(Change& change, HeroId id);

}  // namespace world
