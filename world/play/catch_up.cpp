#include "world/play/catch_up.h"

#include <algorithm>
#include <iterator>

#include "world/play/drafts.h"
#include "world/play/standing.h"

namespace world {
namespace {

event::Missed newly_missed(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  const auto skills = std::count_if(hero.learnt.begin(), hero.learnt.end(),
                                    [&](SkillId one) { return !state.world.skills.contains(one); });
  return {static_cast<int>(undefined_things(state, id).size()) - hero.things_missed,
          static_cast<int>(skills) - hero.skills_missed};
}

}  // namespace

std::vector<Item> undefined_things(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  std::vector<Item> found;
  const auto is_undefined = [&](Item item) {
    return !may_exist(state.world, item, draft_of(hero));
  };
  for (const std::vector<Item>* carried : {&hero.items, &hero.dormant}) {
    for (const Item& item : *carried) {
      if (is_undefined(item)) {
        found.push_back(item);
      }
      if (const Container* inside = find_in(state.game.containers, item.id)) {
        std::copy_if(inside->added.begin(), inside->added.end(), std::back_inserter(found),
                     is_undefined);
      }
    }
  }
  return found;
}

bool has_news(const State& state, HeroId id) {
  const event::Missed missed = newly_missed(state, id);
  return state.hero(id).fell_in || missed.things != 0 || missed.skills != 0 ||
         has_rewards_due(state, id);
}

void recount_missing(Change& change, HeroId id) {
  if (change.is_playing(id) && change.hero(id).things_missed > 0) {
    if (const int more = newly_missed(change, id).things; more < 0) {
      change.heroes.edit(id).things_missed += more;
    }
  }
}

void catch_up(Change& change, HeroId id) {
  if (!has_news(change, id)) {
    return;
  }
  Hero& hero = change.heroes.edit(id);
  if (hero.fell_in) {
    change.tell({id}, event::FellWhileAway{std::exchange(hero.fell_in, {}),
                                           change.world.fallen_drop_items});
  }
  const event::Missed missed = newly_missed(change, id);
  hero.things_missed += missed.things;
  hero.skills_missed += missed.skills;
  change.tell({id}, missed);
  reward_wins(change, id);
}

}  // namespace world
