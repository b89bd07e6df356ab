#pragma once

// Taking, dropping and giving items. Each action returns whether it did anything, and so costs a
// turn.

#include "world/play/change.h"

namespace world {

bool take(Change& change, HeroId id, const turn_action::Take& turn_action);
bool drop(Change& change, HeroId id, const turn_action::Drop& turn_action);
bool junk(Change& change, HeroId id, const turn_action::Junk& turn_action);
bool give(Change& change, HeroId id, const turn_action::Give& turn_action);
/// Fires no `drop` trigger, so that a hero's leaving or dying cannot break a key that others need.
void drop_everything(Change& change, HeroId id);
void drop_dormant(Change& change, HeroId id);

inline constexpr std::size_t kMostCarried = 500;
/// The most loose items in one room. Drops past it are refused; tidy_floors() clears other excess.
inline constexpr std::size_t kMostLoose = 1000;

[[nodiscard]] Item make_item(Change& change, ItemId kind, HeroId lender = {});
/// Whether the hero can pick up the item. If not, tells them why.
bool can_accept(Change& change, HeroId id, Item item);
/// Gives a hero an item that is not in any room or inventory. False if it fell to the floor
/// instead, or was money and became gold.
bool hand_over(Change& change, HeroId id, Item item);
/// Removes an item from the hero's inventory, or else from their room.
void remove_item(Change& change, HeroId id, Item item);
/// Drops it and tells the room, but fires no trigger.
void put_down(Change& change, HeroId id, Item item);
void remove_lying(Change& change, RoomId id, Item item);
/// Removes an item for good. Its contents spill, unless it is locked and has no parts.
void destroy_item(Change& change, HeroId id, Item item);
/// Destroys one item of this kind: the hero's, else a companion's, else one in the room. It also
/// looks inside unlocked containers.
void take_away(Change& change, HeroId id, ItemId kind);
void leave_loose(Change& change, RoomId room, Item item, bool hidden);

/// In rooms that this action has filled past kMostLoose, removes the oldest items of the commonest
/// kinds. The last of a kind always stays.
void tidy_floors(Change& change);

struct ItemPlace {
  RoomId room;
  HeroId holder;
};

/// Looks on the acting hero, and then in the cause's room and on the heroes there.
[[nodiscard]] ItemPlace find_item(const State& state, const Cause& cause, Item item);

/// Calls `do_one` on every item. True if any call did anything.
template <class DoOne>
bool do_each(const std::vector<Item>& items, DoOne do_one) {
  bool any = false;
  for (const Item& item : items) {
    any = do_one(item) || any;
  }
  return any;
}

}  // namespace world
