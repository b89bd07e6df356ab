#pragma once

// A hero's savings and locker. They are part of the hero, and so are saved with the purse.

#include "world/play/change.h"

namespace world {

inline constexpr std::size_t kMostInLocker = 30;

/// Whether there is a bank in the hero's room. Those of adventures and draft zones do not count.
[[nodiscard]] bool is_at_bank(const State& state, HeroId id);
/// Those that the files define.
[[nodiscard]] std::vector<Item> locker_of(const State& state, HeroId id);
void use_bank(Change& change, HeroId id, const order::Bank& order);

}  // namespace world
