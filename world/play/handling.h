#pragma once

// Verbs whose meaning lies in a world's triggers. Each deed returns whether it did anything.

#include "world/play/change.h"

namespace world {

bool handle(Change& change, HeroId id, const deed::Handle& deed);
bool search(Change& change, HeroId id);
void examine(Change& change, HeroId id, const order::Examine& order);

}  // namespace world
