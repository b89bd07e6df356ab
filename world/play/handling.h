#pragma once

// Verbs whose meaning lies in a world's triggers. Each deed returns whether it did anything.

#include "world/play/change.h"
#include "world/play/triggers.h"

namespace world {

bool handle(Change& change, HeroId id, const deed::Handle& deed);
bool search(Change& change, HeroId id);
void examine(Change& change, HeroId id, const order::Examine& order);

void say(Change& change, HeroId id, const std::string& phrase);
/// The same at once, whatever it does.
bool speak(Change& change, HeroId id, const std::string& phrase);

/// What can be carried has to be, before it can be used.
[[nodiscard]] bool is_usable(const State& state, HeroId id, Item item);
/// Announces the touch and fires it, if it would fire anything.
bool try_touch(Change& change, const Touch& touch);

}  // namespace world
