#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

/// The creature dies: its corpse, its experience, quests' counts and its triggers.
void kill(Change& change, HeroId by, RoomId room, Creature creature);

void gain_experience(Change& change, HeroId id, int points);
/// Nobody's gold goes below 0.
void add_gold(Change& change, HeroId id, int amount);
/// Divides it among the finder's companions.
void share_gold(Change& change, HeroId finder, int amount);

}  // namespace world
