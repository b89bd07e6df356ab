#pragma once

// Anyone can make a new hero, so a newcomer's kit is only lent to the game. They may spend and
// share it, but what is left of it, and what it has bought, leaves when they do.

#include <functional>

#include "world/play/change.h"

namespace world {

/// Runs `give`, and counts what it adds to the hero's things and purse as part of their kit.
void give_as_kit(Change& change, HeroId id, const std::function<void()>& give);

/// The hero has got gold out of a thing, or for it.
void note_proceeds(Change& change, HeroId id, Item source, int gold);
/// Call before gold goes from one hero to another.
void note_payment(Change& change, HeroId from, HeroId to, int gold);
/// Call before the price is paid. Returns the lender of what is bought.
[[nodiscard]] HeroId note_purchase(Change& change, HeroId id, int price);
void note_parting(Change& change, Item item);

/// Gathers a leaving hero's kit from wherever it has got to. The gold goes to their purse, and the
/// things are returned.
[[nodiscard]] std::vector<Item> take_kit_back(Change& change, HeroId id);
/// For a hero who leaves a shared world for now: brings back what they have parted with.
void call_kit_home(Change& change, HeroId id);

void repay_debt(Change& change, HeroId id);

}  // namespace world
