#pragma once

// What an adventure needs because its party can split up.

#include <vector>

#include "world/play/change.h"

namespace world {

/// The most ticks that a member can have in hand. See Hero::spare_ticks.
inline constexpr int kMostSpareTicks = 10;

/// Whether the heroes of an adventure are in more than one room.
[[nodiscard]] bool is_split(const State& state);
/// Whether a hero of an adventure is down, with nobody standing in the room to help them up.
[[nodiscard]] bool is_helpless(const State& state, HeroId id);
/// How many heroes count for an `occupied` test of the room, up to `most`.
[[nodiscard]] int count_standing(const State& state, RoomId room, int most);

/// These heroes spend `ticks`, out of their spare ones first. Returns the rest, by which the game's
/// clock must advance, and which every other member gets as spare.
int spend_ticks(Change& change, const std::vector<HeroId>& heroes, int ticks);
/// What these heroes do next advances the game's clock.
void forfeit_spare_ticks(Change& change, const std::vector<HeroId>& heroes);
/// A countdown on the game's clock begins. If a hero began it, no spare ticks may outrun it.
void begin_countdown(Change& change, HeroId by);

/// Fires the `change` triggers, if an `occupied` test may have changed its answer. `id` is the hero
/// who acted, if any. False if there was no need.
bool review_occupancy(Change& change, HeroId id);
/// What one member does may begin a step of a quest that another has already met elsewhere.
void review_quests_apart(Change& change);
/// Ends an action: keeps Progress::scene, and tells the party of anyone who now lies helpless.
void review_split(Change& change);

/// The other members walk to this hero, by the open ways that the party knows.
void gather(Change& change, HeroId id);

}  // namespace world
