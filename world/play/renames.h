#pragma once

#include "world/play/change.h"

namespace world {

struct StoredHero;

inline constexpr std::size_t kMostRenamesLogged = 1000;

/// Gives all that the game holds under a former id its present one. If a rename that the game has
/// followed is taken back, as by `undo`, it follows that too.
void follow_renames(Change& change);
/// The same for a hero who was on disk while the game followed some.
void follow_logged_renames(const State& state, StoredHero& stored);

}  // namespace world
