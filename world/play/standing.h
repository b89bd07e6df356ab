#pragma once

// What a hero of a shared world is known for: wins, titles and achievements. None of it is earned
// in a draft zone.

#include "world/play/change.h"

namespace world {

inline constexpr std::size_t kMostTitles = 50;
/// Of wins that wait for their reward. Any more are counted, but fire no trigger.
inline constexpr std::size_t kMostFreshWins = 100;

/// Raises the hero's counts of wins to these. Each new win waits for reward_wins().
void credit_wins(Change& change, HeroId id, const std::map<std::string, int>& wins);
[[nodiscard]] bool has_rewards_due(const State& state, HeroId id);
/// Fires the game's `won` triggers for each new win.
void reward_wins(Change& change, HeroId id);

void grant_title(Change& change, HeroId id, const std::string& title);
/// Awards those whose conditions now hold, if the hero's player is there to hear of it.
void review_achievements(Change& change, HeroId id);

}  // namespace world
