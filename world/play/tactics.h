#pragma once

#include <optional>

#include "world/play/state.h"

// How creatures, and heroes who are played automatically, choose.
namespace world {

/// What to do with a turn: a skill, a consumable, or else a blow.
struct Plan {
  SkillId skill;
  std::optional<Item> remedy;
  Thing target;
};

/// The best use of a turn for a hero or creature whose blow would go to `foe`.
[[nodiscard]] Plan best_plan(const State& state, RoomId room, const Thing& who, const Thing& foe);
/// Whether a blow of theirs, or a skill that they can pay for, could wound `foe`.
[[nodiscard]] bool can_hurt(const State& state, RoomId room, const Thing& who, const Thing& foe);

}  // namespace world
