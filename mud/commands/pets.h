#pragma once

#include "mud/commands/command.h"

namespace mud {

/// "order PET WORDS".
void give_order(const Command& command);
/// False if the words are no order.
bool order_pet(const Command& command, world::Creature pet, std::string_view words);

}  // namespace mud
