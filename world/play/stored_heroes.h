#pragma once

// The heroes of a shared world who are out of play live on disk, and miss its reloads. Each takes
// along what is needed to catch up.

#include "world/play/change.h"

namespace world {

/// A hero, and all of a Game that is theirs alone.
struct StoredHero {
  Hero hero;
  std::map<HeroId, Story> stories;
  std::map<ThingId, Container> containers;
  std::map<ThingId, OwnState> own;
  std::map<ListId, Outline> outlines;  ///< Of the quests that they are in the middle of.
  std::uint64_t serial = 0;            ///< The game's, which dates this in Game::rename_log.
  std::vector<ExitRef> doors_home;     ///< See doors_on_way_home().
};

[[nodiscard]] StoredHero copy_hero(const Game& game, HeroId id);
void unload_heroes(Change& change, const std::vector<HeroId>& heroes);
/// Does nothing if the hero is in play, or is in the game and is not being restored. Throws
/// std::runtime_error if they are damaged.
void load_hero(Change& change, const action::Load& action);

}  // namespace world
