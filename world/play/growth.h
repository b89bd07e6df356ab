#pragma once

#include "world/play/change.h"

// A hero's class, skills and equipment.
namespace world {

/// Hands over a starting kit, and puts on what has a free slot.
void outfit(Change& change, HeroId id, const Kit& kit);
void choose_class(Change& change, HeroId id, ClassId chosen);

/// What keeps the hero from learning a skill now, if anything.
[[nodiscard]] std::optional<Refusal> bar_to_learning(const State& state, HeroId id, SkillId skill);
void learn(Change& change, HeroId id, SkillId skill);

bool equip(Change& change, HeroId id, const deed::Equip& deed);

/// Before parting with it. False if it is worn and will not come off, or is gone once it has.
bool take_off(Change& change, HeroId id, Item item);

}  // namespace world
