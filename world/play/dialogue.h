#pragma once

#include <string>
#include <vector>

#include "world/play/change.h"

namespace world {

void talk(Change& change, HeroId id, Creature creature);
void answer(Change& change, HeroId id, int number);

/// The texts of the replies that a conversation would begin with, as things stand.
[[nodiscard]] std::vector<std::string> opening_replies(const State& state, HeroId id,
                                                       Creature creature);

/// The texts of the replies that the hero has on offer. Empty if they are in no conversation, or
/// the creature or its dialogue has gone.
[[nodiscard]] std::vector<std::string> replies_on_offer(const State& state, HeroId id);

}  // namespace world
