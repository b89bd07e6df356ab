#pragma once

// Playing with no clock, as `rushlight play` and the solver do.

#include <cstdint>
#include <optional>
#include <vector>

#include "world/play/apply.h"
#include "world/play/state.h"

namespace world {

/// The first hero. A party's others are numbered on from it.
inline constexpr HeroId kLoneHero{1};

using Act = action::Act;
using Acts = std::vector<Act>;

/// The TimeUp to send at once: for an automatic turn, or a round in which all have queued an
/// action. `waiting` lets one round pass without that.
[[nodiscard]] std::optional<action::TimeUp> due_at_once(const State& state, bool& waiting);
/// Applies the act and the turns that follow at once. Returns all the events.
std::vector<Event> play(const World& world, Game& game, const Act& act, Touched* touched = nullptr);

/// A new game. Several heroes are a party.
[[nodiscard]] Game new_game(const World& world, std::uint64_t seed, int heroes = 1,
                            Touched* touched = nullptr);
/// Lets each hero walk alone; or, if the world forbids that, lets the party's leader lead.
void stop_voting(const World& world, Game& game);
/// Whether the hero decides where they go.
[[nodiscard]] bool leads(const State& state, HeroId id);
/// Those in play, by id.
[[nodiscard]] std::vector<HeroId> players_of(const Game& game);

}  // namespace world
