#pragma once

#include <optional>
#include <vector>

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// What keeps a hero or creature from using a skill now, if anything.
[[nodiscard]] std::optional<Refusal> why_cannot_cast(const State& state, RoomId room,
                                                     const Thing& who, SkillId id);
/// Those on someone's side in that room, themselves and the fallen included.
[[nodiscard]] std::vector<Thing> allies_of(const State& state, RoomId room, const Thing& who);
/// Everyone whom a skill affects when it is cast at `target`.
[[nodiscard]] std::vector<Thing> skill_targets(const State& state, RoomId room, const Thing& who,
                                               const Skill& skill, const Thing& target);
/// The event for a skill's own damage to one target with this roll. It does not apply the damage.
[[nodiscard]] event::Struck compute_skill_damage(const State& state, RoomId room, const Thing& who,
                                                 SkillId id, const Thing& target, int roll);

/// Spends the mana, starts the cooldown and applies the skill. `cause` has the user and the target.
void use_skill(Change& change, const Cause& cause, SkillId id);
/// A hero uses a skill. False if it proved impossible.
bool cast(Change& change, HeroId id, const turn_action::Cast& turn_action);

}  // namespace world
