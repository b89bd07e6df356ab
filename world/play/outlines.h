#pragma once

// Keeps a game's progress tied to the right triggers, replies and quest steps when the world files
// are edited, even though these often have no id. See Outline.

#include "world/play/change.h"

namespace world {

/// The stable id under which the game's stories record a trigger, reply or step of the world.
[[nodiscard]] TriggerId stable_id(const State& state, ListId list, TriggerId id);
/// Maps a stable id back to the World's id. If the files no longer have the entry, the result
/// matches nothing in the World.
[[nodiscard]] TriggerId current_id(const State& state, TriggerId kept);

/// Copies the list's outline into the Game. Call before a story refers to anything in the list.
void note_outline(Change& change, ListId list);

/// After a reload, matches the game's outlines against the world's, and moves each active quest to
/// its first unfinished step. Finished steps are recorded in Story::spent.
void fit_outlines(Change& change);
/// The same for one story that has been away since the outlines were as `known`.
void fit_quests(Change& change, HeroId id, const std::map<ListId, Outline>& known);

/// The first step at or after `from` that is not in Story::spent; the number of steps if none.
[[nodiscard]] int next_step(const State& state, HeroId id, QuestId quest, int from);

}  // namespace world
