#pragma once

#include <string_view>
#include <vector>

#include "mud/commands/picking.h"

// The verbs for containers, equipment and shops.
namespace mud {

[[nodiscard]] std::vector<world::Item> open_containers(const Command& command);
/// Splits at a preposition; or, as in "all corpse" and "torch bag", before the name of a container.
[[nodiscard]] Phrases split_off_container(const Command& command, Key prepositions,
                                          const Things& among);
/// Takes what `phrase` names, or the gold, out of a container.
void take_from_container(const Command& command, std::string_view phrase, world::Item container);
void put(const Command& command);
void loot(const Command& command);

/// `wear`, `wield` and `hold`. False, with nothing said, unless the line names something with a
/// slot.
bool wear(const Command& command);
void remove(const Command& command);

/// One of each thing that is on sale here. They have no ids.
[[nodiscard]] std::vector<world::Item> wares(const Command& command);
void list_wares(const Command& command);
void buy(const Command& command);
void sell(const Command& command);
void value(const Command& command);
/// "give 10 gold to ann". False if the line is not of that shape.
bool give_gold(const Command& command);

}  // namespace mud
