#pragma once

#include <optional>
#include <vector>

#include "world/play/cause.h"
#include "world/play/change.h"

namespace world {

/// What keeps a hero or creature from using a skill now, if anything.
[[nodiscard]] std::optional<Refusal> hindrance(const State& state, RoomId room, const Thing& who,
                                               SkillId id);
/// Those on someone's side in that room, themselves and the fallen included.
[[nodiscard]] std::vector<Thing> allies_of(const State& state, RoomId room, const Thing& who);
/// Whom a skill reaches when it is aimed at `target`.
[[nodiscard]] std::vector<Thing> reached_by(const State& state, RoomId room, const Thing& who,
                                            const Skill& skill, const Thing& target);
/// A skill's own damage on one target, with this roll. It changes nothing.
[[nodiscard]] event::Struck weigh_skill(const State& state, RoomId room, const Thing& who,
                                        SkillId id, const Thing& target, int roll);

/// Pays for the skill and uses it. `cause` says who does, and at whom.
void use_skill(Change& change, const Cause& cause, SkillId id);
/// A hero's deed. False if it proved impossible.
bool cast(Change& change, HeroId id, const deed::Cast& deed);

}  // namespace world
