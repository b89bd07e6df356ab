#pragma once

#include <optional>

#include "world/play/state.h"

// Combat AI, for creatures and for heroes whose turns are played automatically.
namespace world {

/// What to do with a turn: use `remedy` if it is set, else `skill`, else attack.
struct Plan {
  SkillId skill;
  std::optional<Item> remedy;
  Thing target;
};

/// The best use of a turn for a hero or creature whose plain attack would target `foe`.
[[nodiscard]] Plan best_plan(const State& state, RoomId room, const Thing& who, const Thing& foe);
/// Whether a plain attack by `who`, or a skill that they have the mana for, could wound `foe`.
[[nodiscard]] bool can_hurt(const State& state, RoomId room, const Thing& who, const Thing& foe);

}  // namespace world
