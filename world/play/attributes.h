#pragma once

#include <vector>

#include "world/play/state.h"

// What heroes and creatures can do, worked out from their definitions and their state.
namespace world {

struct Layers {
  Stats base;
  Stats level;
  Stats equipment;
  Stats affects;
};

[[nodiscard]] Layers layers_of(const State& state, HeroId id);
/// The sum of the layers, with at least 1 hp.
[[nodiscard]] Stats stats_of(const State& state, HeroId id);
/// Its hp is scaled for the party.
[[nodiscard]] Stats stats_of(const State& state, RoomId room, Creature creature);
/// `amount` at `percent` more for each hero after the first whom a creature there is up against.
[[nodiscard]] int scaled(const State& state, RoomId room, int amount, int percent,
                         int least_heroes = 1);
[[nodiscard]] int heroes_against(const State& state, RoomId room);

// Of a hero, or of a creature in that room.
[[nodiscard]] Stats stats_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] int health_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] int mana_of(const State& state, RoomId room, const Thing& who);
[[nodiscard]] const Temper& temper_of(const State& state, RoomId room, const Thing& who);
/// Those that the files still define, passive ones among them.
[[nodiscard]] std::vector<SkillId> skills_of(const State& state, RoomId room, const Thing& who);

[[nodiscard]] bool is_under(const State& state, const Temper& temper, bool AffectKind::*trait);
/// 0 if they are not under it.
[[nodiscard]] int stacks_of(const Temper& temper, AffectId affect);

[[nodiscard]] int level_of(const State& state, HeroId id);
[[nodiscard]] int skill_points(const State& state, HeroId id);
/// Null if they have none, or the files no longer define it.
[[nodiscard]] const HeroClass* class_of(const State& state, HeroId id);
[[nodiscard]] bool needs_class(const State& state, HeroId id);

[[nodiscard]] std::vector<Item> worn_by(const State& state, HeroId id);
/// Whether their class may wear it or strike with it.
[[nodiscard]] bool may_use(const State& state, HeroId id, const ItemKind& kind);

}  // namespace world
