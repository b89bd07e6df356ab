#pragma once

// What a hero has to be told, though they were not there to see it.

#include "world/play/change.h"

namespace world {

/// Those that the hero carries, in a bag or not, and that the files no longer define.
[[nodiscard]] std::vector<Item> undefined_things(const State& state, HeroId id);

[[nodiscard]] bool has_news(const State& state, HeroId id);
void catch_up(Change& change, HeroId id);
/// Call after a hero's own doing. A missing thing that has left them in its bag is not one that has
/// come back.
void recount_missing(Change& change, HeroId id);

}  // namespace world
