#pragma once

#include "world/play/change.h"

// A hero's class, skills and equipment.
namespace world {

/// Gives a hero a starting kit, and equips each item whose slot is free.
void give_kit(Change& change, HeroId id, const Kit& kit);
void choose_class(Change& change, HeroId id, ClassId chosen);
/// Gives the hero a class in place of any other, and takes off what it cannot use.
void train(Change& change, HeroId id, ClassId chosen);

/// What keeps the hero from learning a skill now, if anything.
[[nodiscard]] std::optional<Refusal> why_cannot_learn(const State& state, HeroId id, SkillId skill);
void learn(Change& change, HeroId id, SkillId skill);

bool equip(Change& change, HeroId id, const turn_action::Equip& turn_action);

/// Unequips an item before it leaves the hero. False if it will not come off, or a trigger takes it
/// away as it does.
bool take_off(Change& change, HeroId id, Item item);

}  // namespace world
