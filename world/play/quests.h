#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

/// For the hero and their companions.
void start_quest(Change& change, HeroId id, QuestId quest);
void count_kill(Change& change, const std::vector<HeroId>& victors, CreatureId kind);

/// How much of a `kill` or `fetch` step the hero has done.
[[nodiscard]] int tally(const State& state, HeroId id, const Step& step);
/// Whether giving that item to that creature would complete a step.
[[nodiscard]] bool delivers(const State& state, HeroId id, ItemId item, CreatureId to);

/// After an edit: a step that is now met, though play did not meet it, waits until the hero has
/// done more towards it.
void hold_met_steps(Change& change, HeroId id);

/// Begins the automatic quests, and completes every step whose goal is met. `talking` is whom the
/// hero is talking to, if anyone. True if anything moved.
bool review_quests(Change& change, HeroId id, CreatureId talking = {});

}  // namespace world
