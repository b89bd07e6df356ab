#include "world/play/split.h"

#include <algorithm>
#include <limits>

#include "world/model/contains.h"
#include "world/play/audience.h"
#include "world/play/drafts.h"
#include "world/play/ending.h"
#include "world/play/paths.h"
#include "world/play/quests.h"
#include "world/play/triggers.h"
#include "world/play/walking.h"

namespace world {
namespace {

/// Each trigger on the way ends a leg of the walk, and a `move` effect can lead in a circle.
constexpr int kMostLegs = 50;

/// Whether the hero has fallen, or their fight has ended, in this action.
bool is_newly_out_of_action(const std::vector<Event>& events, HeroId id) {
  return std::any_of(events.begin(), events.end(), [&](const Event& event) {
    const auto* fell = std::get_if<event::Fell>(&event.what);
    return fell != nullptr ? fell->hero == id
                           : std::holds_alternative<event::FightEnded>(event.what) &&
                                 contains(event.witnesses, id);
  });
}

/// Walks the hero and those beside them to `leader`, as far as they can get.
void walk_to_leader(Change& change, HeroId id, HeroId leader) {
  std::vector<HeroId> group = change.companions(id);
  std::set<const Exit*> barred;
  const auto is_usable = [&](const State& state, const Exit& exit) {
    return lets_heroes_by(state, exit) && exit.play().empty() && !barred.contains(&exit) &&
           state.story(id).seen.contains(exit.to) && may_enter(state, id, exit.to);
  };
  const auto is_held_up = [&](HeroId one) {
    return change.is_down(one) || change.fight_of(one) != nullptr ||
           !change.is_at_hand(group.front(), one);
  };
  std::size_t told = change.events().size();
  for (int leg = 0; leg < kMostLegs && !check_ending(change) &&
                    std::none_of(group.begin(), group.end(), is_held_up);
       ++leg) {
    const RoomId from = change.hero(id).room;
    const RoomId goal = change.hero(leader).room;
    const std::deque<const Exit*> route =
        Paths(change, {from}, order::kLongestRoute, is_usable, goal).route_to(goal);
    if (route.empty()) {
      return;
    }
    // Whatever ended the last leg has not stopped them after all.
    for (; told < change.events().size(); ++told) {
      if (auto* moved = std::get_if<event::Moved>(&change.events()[told].what)) {
        moved->halt.reset();
      }
    }
    order::Go go{route.front()->direction};
    std::transform(route.begin() + 1, route.end(), std::back_inserter(go.then),
                   [](const Exit* exit) { return exit->direction; });
    walk(change, group, go);
    if (change.hero(id).room == from) {
      barred.insert(route.front());
    }
  }
}

}  // namespace

bool is_split(const State& state) {
  return !state.world.is_shared() && state.game.occupants.size() > 1;
}

bool is_helpless(const State& state, HeroId id) {
  if (!state.is_down(id) || !is_split(state)) {
    return false;
  }
  const std::vector<HeroId> here = state.companions(id);
  return std::all_of(here.begin(), here.end(), [&](HeroId one) { return state.is_down(one); });
}

int count_standing(const State& state, RoomId room, int most) {
  int count = 0;
  if (const auto* occupants = find_in(state.game.occupants, room)) {
    for (auto one = occupants->begin(); one != occupants->end() && count < most; ++one) {
      const Hero& hero = state.hero(one->second);
      count += hero.down || hero.has_let_go ? 0 : 1;
    }
  }
  return count;
}

int spend_ticks(Change& change, const std::vector<HeroId>& heroes, int ticks) {
  if (change.world.is_shared() || heroes.empty() || change.game.heroes.size() == 1) {
    return ticks;
  }
  int spare = std::numeric_limits<int>::max();
  for (const HeroId id : heroes) {
    spare = std::min(spare, change.hero(id).spare_ticks);
  }
  const int passed = std::max(0, ticks - spare);
  const bool is_apart = is_split(change) || change.party_mode(heroes.front()) == PartyMode::Free;
  for (const HeroId id : everyone(change)) {
    const int had = change.hero(id).spare_ticks;
    const int left = contains(heroes, id) ? std::max(0, spare - ticks)
                     : is_apart           ? std::min(kMostSpareTicks, had + passed)
                                          : 0;
    if (left != had) {
      change.heroes.edit(id).spare_ticks = left;
    }
  }
  return passed;
}

void forfeit_spare_ticks(Change& change, const std::vector<HeroId>& heroes) {
  for (const HeroId id : heroes) {
    if (change.hero(id).spare_ticks > 0) {
      change.heroes.edit(id).spare_ticks = 0;
    }
  }
}

void begin_countdown(Change& change, HeroId by) {
  if (by && !change.world.is_shared()) {
    forfeit_spare_ticks(change, everyone(change));
  }
}

bool review_occupancy(Change& change, HeroId id) {
  // A parked adventure stays as it was left.
  if (!std::exchange(change.occupancy_changed, false) ||
      (!change.world.is_shared() && change.game.occupants.empty())) {
    return false;
  }
  fire_change_triggers(change, change.is_playing(id) ? id : HeroId());
  return true;
}

void review_quests_apart(Change& change) {
  for (bool moved = is_split(change) && !change.stories.before().empty(); moved;) {
    const std::vector<HeroId> heroes = everyone(change);
    moved = std::any_of(heroes.begin(), heroes.end(),
                        [&](HeroId id) { return review_quests(change, id); });
  }
}

void review_split(Change& change) {
  if (change.world.is_shared() || change.game.occupants.empty()) {
    return;
  }
  const auto& [room, occupants] = *change.game.occupants.begin();
  change.progress().scene = room;
  if (!is_split(change)) {
    return;
  }
  const Party* party = find_in(change.game.parties, change.hero(occupants.begin()->second).party);
  if (party != nullptr && change.is_playing(party->leader)) {
    change.progress().scene = change.hero(party->leader).room;
  }
  for (const HeroId id : everyone(change)) {
    if (is_helpless(change, id) && change.fight_of(id) == nullptr &&
        is_newly_out_of_action(change.events(), id) && !check_ending(change)) {
      change.tell(everyone(change),
                  event::Apart{id, change.hero(id).room, event::Apart::Why::Fallen});
    }
  }
}

void gather(Change& change, HeroId id) {
  if (!is_split(change)) {
    return;
  }
  std::vector<HeroId> firsts;
  firsts.reserve(change.game.occupants.size());
  for (const auto& [room, occupants] : change.game.occupants) {
    firsts.push_back(occupants.begin()->second);
  }
  // Whoever may be holding a way open for the others is the last to leave.
  std::stable_partition(firsts.begin(), firsts.end(), [&](HeroId one) {
    return !change.world.watched_rooms.contains(change.hero(one).room);
  });
  for (const HeroId first : firsts) {
    walk_to_leader(change, first, id);
  }
  for (const HeroId member : check_ending(change) ? std::vector<HeroId>() : everyone(change)) {
    using Why = event::Apart::Why;
    if (!change.is_at_hand(id, member)) {
      const Why why = change.fight_of(member) != nullptr ? Why::Fighting
                      : change.is_down(member)           ? Why::Fallen
                                                         : Why::NoWay;
      change.tell(everyone(change), event::Apart{member, change.hero(member).room, why});
    }
  }
}

}  // namespace world
