#include "world/play/game.h"

#include <algorithm>

namespace world {

Game::Game(std::uint64_t seed) { progress.dice.state = seed; }
Game::Game(const Game&) = default;
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(const Game&) = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;
bool Game::operator==(const Game&) const = default;

void Game::reindex() {
  occupants.clear();
  ticking.clear();
  invisible.clear();
  for (const auto& [id, hero] : heroes) {
    if (hero.playing) {
      occupants[hero.room].emplace(hero.arrival, id);
    }
    reindex_hero(id);
  }
  waiting.clear();
  for (const auto& [id, state] : own) {
    reindex_waiting(id);
  }
}

void Game::reindex_waiting(ThingId id) {
  const OwnState* state = find_in(own, id);
  if (state != nullptr && std::any_of(state->sequences.begin(), state->sequences.end(),
                                      [](const Sequence& one) { return one.left > 0; })) {
    waiting.insert(id);
  } else {
    waiting.erase(id);
  }
}

void Game::reindex_hero(HeroId id) {
  const auto found = heroes.find(id);
  const Story* story = find_in(stories, id);
  const auto needs_ticks = [story](const Hero& hero) {
    return hero.playing &&
           (hero.resting || !hero.combat.affects.empty() || !hero.combat.cooldowns.empty() ||
            (story != nullptr && !story->pending.empty()) ||
            std::any_of(hero.statuses.begin(), hero.statuses.end(),
                        [](const auto& status) { return status.second > 0; }));
  };
  if (found != heroes.end() && needs_ticks(found->second)) {
    ticking.insert(id);
  } else {
    ticking.erase(id);
  }
  if (found != heroes.end() && found->second.playing && found->second.invisible) {
    invisible.insert(id);
  } else {
    invisible.erase(id);
  }
}

}  // namespace world
