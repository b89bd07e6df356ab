#pragma once

#include "mud/view/reader.h"

namespace mud {

/// The stats that are not 0: "strength +2, 50% fire resistance".
[[nodiscard]] Text describe_bonus(const Reader& reader, const world::Stats& stats);
/// "bleeding (x2), stunned". With `timed`, each shows its remaining duration.
[[nodiscard]] Text describe_affects(const Reader& reader, const world::CombatState& combat,
                                    bool timed);
/// What an item does, in a few words: its damage, slot, bonuses and classes.
[[nodiscard]] Text describe_uses(const Reader& reader, const world::ItemKind& kind);

/// "18 of 20 hp", and their mana if they have any.
[[nodiscard]] Text describe_vitals(const Reader& reader, world::HeroId id);
/// "level 3, Dyker". Empty in a world with neither levels nor classes.
[[nodiscard]] Text describe_rank(const Catalogue& words, const world::State& state,
                                 world::HeroId id);
[[nodiscard]] Text describe_classes(const Reader& reader);
/// The reader's level, attributes by layer, effects and gold. Empty where the world has none.
[[nodiscard]] Text describe_attributes(const Reader& reader);
/// Each timed effect on the reader, with what it does and how long it has left.
[[nodiscard]] Text describe_own_affects(const Reader& reader);
/// The experience that each level needs.
[[nodiscard]] Text describe_levels(const Reader& reader);
/// The reader's known skills, and their class's skill tree.
[[nodiscard]] Text describe_skills(const Reader& reader);

}  // namespace mud
