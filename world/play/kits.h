#pragma once

// Stops players from farming starting kits with throwaway heroes. A new hero's kit is a loan: they
// may spend and share it, but what is left of it, and what it has bought, leaves when they do.

#include <functional>

#include "world/play/change.h"

namespace world {

/// Runs `give`, and counts what it adds to the hero's things and purse as part of their kit.
/// `price` is what `give` takes from the purse first.
void give_as_kit(Change& change, HeroId id, const std::function<void()>& give, int price = 0);

/// Call when a hero gets gold from an item, by looting or selling it. Gold from a kit item is kit
/// gold.
void note_proceeds(Change& change, HeroId id, Item source, int gold);
/// Call before gold goes from one hero to another.
void note_payment(Change& change, HeroId from, HeroId to, int gold);
/// Call before the price is paid. Returns the Item::lender for what is bought.
[[nodiscard]] HeroId note_purchase(Change& change, HeroId id, int price);
/// Call before gold is dropped. Returns how much of it is kit gold.
[[nodiscard]] int note_dropping(Change& change, HeroId id, int gold);
/// Call before gold goes into the bank, or with a negative amount before it comes out.
void note_banking(Change& change, HeroId id, int gold);
/// Call when an item leaves an inventory, so that its lender knows to search for it.
void note_parting(Change& change, Item item);

/// Takes back a leaving hero's kit from wherever it is. Adds the gold to their own, and returns the
/// items.
[[nodiscard]] std::vector<Item> take_kit_back(Change& change, HeroId id);
/// For a hero who leaves a shared world but may return: moves the kit items and gold that they have
/// parted with back to them.
void reclaim_lent_kit(Change& change, HeroId id);
/// For a hero who is back with their kit: puts down those of its things that they cannot hold.
void unpack_kit(Change& change, HeroId id);

/// Takes what the hero can pay of Hero::debt from their gold.
void repay_debt(Change& change, HeroId id);

}  // namespace world
