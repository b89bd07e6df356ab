#pragma once

#include <vector>

#include "world/play/change.h"

namespace world {

/// As in Story::quests. Null if the quest is unstarted, or can be begun again.
[[nodiscard]] const int* steps_done(const State& state, HeroId id, QuestId quest);
/// For a finished quest: how long until it can be begun again. 0 if that is now, or never.
[[nodiscard]] std::int64_t seconds_to_repeat(const State& state, HeroId id, QuestId quest);

/// Starts a quest for the hero and their companions.
void start_quest(Change& change, HeroId id, QuestId quest);
void count_kill(Change& change, const std::vector<HeroId>& victors, CreatureId kind);

/// How much of a `kill` or `fetch` step the hero has done.
[[nodiscard]] int tally(const State& state, HeroId id, const Step& step);
/// Whether giving that item to that creature would complete a step; with no item, whether a word
/// with it would.
[[nodiscard]] bool delivers(const State& state, HeroId id, ItemId item, CreatureId to);

/// Call after a reload. A step that the reload has satisfied is held until the hero makes more
/// progress on it, so that editing the files gives no rewards.
void hold_met_steps(Change& change, HeroId id);

/// Starts automatic quests, and completes every step whose goal is met. `talking` is the creature
/// that the hero is talking to, if any. True if a step was completed.
bool review_quests(Change& change, HeroId id, CreatureId talking = {});

}  // namespace world
