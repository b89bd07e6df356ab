#pragma once

#include <string_view>
#include <vector>

#include "mud/commands/picking.h"

// The verbs for containers, equipment and shops.
namespace mud {

[[nodiscard]] bool is_container(const Command& command, const world::Thing& thing);
[[nodiscard]] std::vector<world::Item> open_containers(const Command& command);
/// The items in the room, and then those in the open containers at hand.
[[nodiscard]] Things within_taking(const Command& command);
/// What can be seen but is not at hand: what is on sale, and what is in the open containers.
[[nodiscard]] Things on_show(const Command& command);
/// From what the hero carries. `all` leaves out what is worn.
[[nodiscard]] Selection select_carried(const Command& command, bool takes_gold = false);

void take(const Command& command);
void put(const Command& command);
void loot(const Command& command);

// equipping.cpp
void wear(const Command& command);
void hold(const Command& command);
void remove(const Command& command);
void compare(const Command& command);

/// One of each thing that is on sale here, as `list` numbers them. They have no ids.
[[nodiscard]] std::vector<world::Item> wares(const Command& command);
void list_wares(const Command& command);
void buy(const Command& command);
void sell(const Command& command);
void value(const Command& command);
/// Says what the ware that the phrase names costs. False if it names none.
bool quote_price(const Command& command, std::string_view phrase);

}  // namespace mud
