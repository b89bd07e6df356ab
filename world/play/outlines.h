#pragma once

// Keeps what a game remembers of triggers, replies and steps tied to them through edits.

#include "world/play/change.h"

namespace world {

/// The id under which the game's stories know one of the world's triggers, replies or steps.
[[nodiscard]] TriggerId kept_id(const State& state, ListId list, TriggerId id);
/// The other way round. What it gives is unknown to the World if the files no longer have the
/// entry.
[[nodiscard]] TriggerId current_id(const State& state, TriggerId kept);

/// Call before a story refers to anything in the list.
void note_outline(Change& change, ListId list);

/// Finds each entry of the game's outlines again in the world, and moves every quest under way to
/// its first step that is still to do. The steps done are then among a story's `spent`.
void fit_outlines(Change& change);

/// The first step from `from` on that an edit has not left done; the number of steps if none.
[[nodiscard]] int next_step(const State& state, HeroId id, QuestId quest, int from);

}  // namespace world
