#include "world/play/standing.h"

#include <utility>

#include "world/model/contains.h"
#include "world/play/conditions.h"
#include "world/play/drafts.h"
#include "world/play/effects.h"
#include "world/play/triggers.h"

namespace world {
namespace {

bool can_earn(const State& state, HeroId id) {
  return state.world.is_shared() && !draft_of(state.hero(id));
}

}  // namespace

void credit_wins(Change& change, HeroId id, const std::map<std::string, int>& wins) {
  Hero& hero = change.heroes.edit(id);
  for (const auto& [world, count] : wins) {
    int& known = hero.wins[world];
    for (int win = known; win < count && hero.fresh_wins.size() < kMostFreshWins; ++win) {
      hero.fresh_wins.push_back(world);
    }
    known = std::max(known, count);
  }
}

bool has_rewards_due(const State& state, HeroId id) {
  return !state.hero(id).fresh_wins.empty() && can_earn(state, id);
}

void reward_wins(Change& change, HeroId id) {
  while (!change.reconciling && has_rewards_due(change, id)) {
    std::vector<std::string>& fresh = change.heroes.edit(id).fresh_wins;
    const std::string world = fresh.front();
    fresh.erase(fresh.begin());
    fire_in_background(change, {.hero = id, .verb = verb::kWon, .text = world});
  }
}

void grant_title(Change& change, HeroId id, const std::string& title) {
  if (!can_earn(change, id) || contains(change.hero(id).titles, title)) {
    return;
  }
  std::vector<std::string>& titles = change.heroes.edit(id).titles;
  if (titles.size() == kMostTitles) {
    titles.erase(titles.begin());
  }
  titles.push_back(title);
  change.tell({id}, event::Titled{title});
}

void review_achievements(Change& change, HeroId id) {
  if (change.reconciling || !is_connected(change.hero(id).presence)) {
    return;
  }
  // One can lead to another.
  for (bool earned = true; std::exchange(earned, false);) {
    for (const Achievement& one : change.world.achievements) {
      if (can_earn(change, id) && !change.story(id).achieved.contains(one.id) &&
          holds(change, one.condition, id)) {
        earned = true;
        change.edit_story(id).achieved.insert(one.id);
        change.tell(change.companions(id), event::Achieved{id, one.title});
        run_effects(change, {id, change.hero(id).room, {}, {}, true}, one.reward);
      }
    }
  }
}

}  // namespace world
