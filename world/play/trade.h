#pragma once

#include "world/play/change.h"

namespace world {

/// What the shop pays for one; 0 if it does not want it.
[[nodiscard]] int offer_for(const Shop& shop, const ItemKind& kind);

[[nodiscard]] int price_in(const Shop& shop, const ItemKind& kind);
void buy(Change& change, HeroId id, const order::Buy& order);
void sell(Change& change, HeroId id, const order::Sell& order);
bool pay(Change& change, HeroId id, const turn_action::Pay& turn_action);
bool tip(Change& change, HeroId id, const turn_action::Tip& turn_action);
bool drop_gold(Change& change, HeroId id, int gold);
/// As much as lies in the room, up to `most`.
bool pick_up_gold(Change& change, HeroId id, int most);

}  // namespace world
