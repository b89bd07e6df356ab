#pragma once

// Tells a returning hero what happened to them while they were disconnected.

#include "world/play/change.h"

namespace world {

/// The items that the hero carries, in a container or not, that the files no longer define.
[[nodiscard]] std::vector<Item> undefined_things(const State& state, HeroId id);

[[nodiscard]] bool has_news(const State& state, HeroId id);
void catch_up(Change& change, HeroId id);
/// Call after a hero acts. Lowers Hero::things_missed if they have parted with a container of
/// undefined items, so that those are not reported as restored.
void recount_missing(Change& change, HeroId id);

}  // namespace world
