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

inline constexpr std::size_t kMostCarried = 500;
/// In one room. Nobody can drop more; what comes to lie there otherwise is for tidy_floors().
inline constexpr std::size_t kMostLoose = 1000;

[[nodiscard]] Item make_item(Change& change, ItemId kind, HeroId lender = {});
/// Says why not, and is false, unless the hero could take it up.
bool can_accept(Change& change, HeroId id, Item item);
/// Gives an item that is nowhere to a hero. False if it fell to the floor, or turned to gold.
bool hand_over(Change& change, HeroId id, Item item);
/// Removes an item from the hero or from their room, wherever it is.
void remove_item(Change& change, HeroId id, Item item);
/// The same, for good: what was in it falls out.
void destroy_item(Change& change, HeroId id, Item item);
/// Destroys one that the hero has, in a bag or not; else a companion's; else one in the room.
void take_away(Change& change, HeroId id, ItemId kind);
void leave_loose(Change& change, RoomId room, Item item, bool hidden);

/// Clears the rooms that this action has overfilled of the oldest of their commonest things. The
/// last of a kind always stays.
void tidy_floors(Change& change);

/// True if any of them did anything.
template <class DoOne>
bool do_each(const std::vector<Item>& items, DoOne do_one) {
  bool any = false;
  for (const Item& item : items) {
    any = do_one(item) || any;
  }
  return any;
}

}  // namespace world
