#pragma once

#include <vector>

#include "world/play/state.h"

// Derived stats of heroes and creatures, computed from their definitions and their state.
namespace world {

/// A hero's stats, broken down by source.
struct Layers {
  Stats base;
  Stats level;
  Stats equipment;
  Stats affects;
};

[[nodiscard]] Layers layers_of(const State& state, HeroId id);
/// The sum of the layers, with at least 1 hp.
[[nodiscard]] Stats stats_of(const State& state, HeroId id);
/// A creature's current stats, with hp scaled for the size of the party.
[[nodiscard]] Stats stats_of(const State& state, RoomId room, Creature creature);
/// `amount`, raised by `percent` for each hero after the first that the room's creatures face.
[[nodiscard]] int scaled(const State& state, RoomId room, int amount, int percent,
                         int least_heroes = 1);
[[nodiscard]] int heroes_against(const State& state, RoomId room);

// In these, `who` is a hero, or a creature in `room`.
/// Whether it is a creature that is nobody's pet.
[[nodiscard]] bool is_wild(const State& state, RoomId room, const Thing& who);
[[nodiscard]] Stats stats_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] int health_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] int mana_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] const CombatState& combat_state_of(const State& state, RoomId room, const Thing& who);
/// The known skills that the files still define, including passive ones.
[[nodiscard]] std::vector<SkillId> skills_of(const State& state, RoomId room, const Thing& who);

/// Whether any active affect has the flag, such as &AffectKind::stuns.
[[nodiscard]] bool has_affect_with(const State& state, const CombatState& combat,
                                   bool AffectKind::*trait);
/// 0 if the affect is not active.
[[nodiscard]] int stacks_of(const CombatState& combat, AffectId affect);

[[nodiscard]] int level_of(const State& state, HeroId id);
[[nodiscard]] int skill_points(const State& state, HeroId id);
/// Null if the hero has no class, or the files no longer define it.
[[nodiscard]] const HeroClass* class_of(const State& state, HeroId id);
[[nodiscard]] bool needs_class(const State& state, HeroId id);

[[nodiscard]] std::vector<Item> worn_by(const State& state, HeroId id);
/// Whether the hero's class may wear or wield the item.
[[nodiscard]] bool may_use(const State& state, HeroId id, const ItemKind& kind);

}  // namespace world
