#pragma once

#include "world/play/change.h"

// Lists of effects that wait.
namespace world {

/// How many can wait at once for one hero, or in one room with no hero.
inline constexpr std::size_t kMostSequences = 100;

/// Keeps the effects that follow a wait. Throws Undo if too many are kept already.
void put_off(Change& change, const Cause& cause, const effect::Wait& wait);
/// Counts down the waits in seconds, or those in ticks, and runs the sequences that are due.
void advance_sequences(Change& change, int length, bool in_seconds);
[[nodiscard]] bool has_pause(const Game& game);

/// A sequence that does something to its hero waits while they are out of play. This runs those.
void resume_held_sequences(Change& change, HeroId id);
/// Before a hero is deleted, lets their sequences go on without them.
void hand_sequences_to_world(Change& change, HeroId id);

/// Fits a cause from some time ago to where its subject is now, and to what the files still define.
/// False if the hero that it was aimed at has gone.
bool bring_up_to_date(Change& change, Cause& cause);

/// The keys in Game::own that may have a sequence counting down.
[[nodiscard]] std::set<ThingId> waiting_keys(const Change& change);
/// Whether the hero has set off that trigger of that owner, and its effects are still waiting.
[[nodiscard]] bool is_under_way(const State& state, HeroId id, TriggerId trigger,
                                const Thing& owner);

}  // namespace world
