#include "world/play/time.h"

#include <algorithm>

#include "world/play/affects.h"
#include "world/play/audience.h"
#include "world/play/fight.h"
#include "world/play/respawn.h"
#include "world/play/roaming.h"
#include "world/play/sequences.h"
#include "world/play/split.h"
#include "world/play/timers.h"
#include "world/play/triggers.h"

namespace world {
namespace {

constexpr int kLongestRest = 1000;

/// The timed statuses, each with the time that it has left after `ticks`.
std::vector<std::pair<StatusId, int>> run_down(const Statuses& statuses, int ticks) {
  std::vector<std::pair<StatusId, int>> timed;
  for (const auto& [status, left] : statuses) {
    if (left > 0) {
      timed.emplace_back(status, std::max(0, left - ticks));
    }
  }
  return timed;
}

/// Whether any of the game's own statuses has ended.
bool run_down_game(Change& change, int ticks) {
  bool any_ended = false;
  for (const auto& [status, left] : run_down(change.game.statuses, ticks)) {
    change.statuses.edit(status) = left;
    if (left == 0) {
      change.statuses.erase(status);
      any_ended = true;
      const bool is_told = change.world.expiry_texts.contains(status);
      change.tell(is_told ? everyone(change) : std::vector<HeroId>(), event::StatusEnded{status});
    }
  }
  return any_ended;
}

/// One tick of a shared world's creatures and clockwork.
void stir_world(Change& change) {
  const World& world = change.world;
  const Paths near = world.has_active_creatures || world.uses.timers()
                         ? rooms_near_heroes(change)
                         : Paths(change, {}, 0, nullptr);
  if (world.has_active_creatures) {
    update_creatures(change, near, 1, {});
  }
  run_clockwork(change, near.rooms(), change.now() - 1);
  for (const RoomId room :
       world.has_active_creatures ? std::span(near.rooms()) : std::span<const RoomId>()) {
    if (change.count_heroes_in(room) == 0 || !change.rooms.before().contains(room)) {
      continue;
    }
    const std::vector<Creature> creatures = change.creatures_in(room);
    if (std::any_of(creatures.begin(), creatures.end(),
                    [&](Creature one) { return is_hostile(change, room, one); })) {
      check_aggro(change, change.heroes_in(room));
    }
  }
}

/// The ticks of rest that would restore all the hero's hp and mana.
int rest_needed(const State& state, HeroId id) {
  const auto ticks = [](int lack, int rate) { return rate == 0 ? 0 : (lack + rate - 1) / rate; };
  return std::max(ticks(state.hero(id).wounds, state.world.rest_hp),
                  ticks(state.hero(id).combat.mana_spent, state.world.rest_mana));
}

void recover(Change& change, HeroId id, std::int64_t ticks) {
  Hero& hero = change.heroes.edit(id);
  hero.wounds = std::max(0, capped(hero.wounds - ticks * change.world.rest_hp));
  hero.combat.mana_spent =
      std::max(0, capped(hero.combat.mana_spent - ticks * change.world.rest_mana));
}

/// Rests one tick at a time, until the party has recovered or is interrupted.
void rest_warily(Change& change, HeroId id, const std::vector<HeroId>& party) {
  const RoomId room = change.hero(id).room;
  event::Rested rested{id, 0, false};
  const auto is_needed = [&](HeroId one) { return rest_needed(change, one) > 0; };
  while (!rested.interrupted && rested.ticks < kLongestRest && !is_overworked(change) &&
         std::any_of(party.begin(), party.end(), is_needed)) {
    ++rested.ticks;
    pass_time_among_creatures(change, party, 1, false);
    const std::vector<Creature> creatures = change.creatures_in(room);
    rested.interrupted = change.hero(id).room != room || change.fight_of(id) != nullptr ||
                         change.is_down(id) ||
                         std::any_of(creatures.begin(), creatures.end(),
                                     [&](Creature one) { return is_hostile(change, room, one); });
    for (const HeroId member : party) {
      recover(change, member, 1);
    }
  }
  change.tell(party, rested);
  check_aggro(change, party);
}

void rest_party(Change& change, HeroId id) {
  const std::vector<HeroId> party = change.companions(id);
  int ticks = 0;
  for (const HeroId member : party) {
    ticks = std::max(ticks, rest_needed(change, member));
  }
  if (ticks == 0) {
    change.refuse(id, Refusal::NotWounded);
  } else if (change.world.has_active_creatures || change.world.uses.timers()) {
    rest_warily(change, id, party);
  } else {
    for (const HeroId member : party) {
      recover(change, member, ticks);
    }
    change.tell(party, event::Rested{id, ticks, false});
    pass_time(change, party, ticks);
  }
}

}  // namespace

int pass_time(Change& change, const std::vector<HeroId>& heroes, int ticks) {
  const int passed = spend_ticks(change, heroes, ticks);
  change.progress().clock += passed;
  const bool any_ended = !change.world.is_shared() && run_down_game(change, passed);
  std::set<HeroId> changed;
  for (const HeroId id : heroes) {
    for (const auto& [status, left] : run_down(change.hero(id).statuses, ticks)) {
      Statuses& statuses = change.heroes.edit(id).statuses;
      statuses[status] = left;
      if (left == 0) {
        statuses.erase(status);
        change.tell({id}, event::StatusEnded{status});
        changed.insert(id);
      }
    }
    // In a fight, a hero's affects tick on their own turn instead.
    if (change.fight_of(id) == nullptr) {
      tick_affects(change, {id, change.hero(id).room, {}, {}}, id, ticks, false);
    }
    if (change.world.is_shared() || id == heroes.front()) {
      run_pending(change, id, passed);
    }
  }
  if (!change.world.is_shared()) {
    if ((any_ended || !changed.empty()) && !heroes.empty()) {
      fire_change_triggers(change, heroes.front());
    }
    change.progress().date +=
        change.progress().is_untimed ? std::int64_t{passed} * change.world.tick_seconds : 0;
    if (has_clockwork(change)) {
      run_clockwork(
          change,
          change.world.uses.timers() ? rooms_near_heroes(change).rooms() : std::vector<RoomId>(),
          change.now() - passed);
    }
    return passed;
  }
  for (const HeroId id : changed) {
    fire_change_triggers(change, id);
  }
  return passed;
}

void pass_time_among_creatures(Change& change, const std::vector<HeroId>& heroes, int ticks,
                               bool arriving) {
  const int passed = pass_time(change, heroes, ticks);
  if (change.world.is_shared() || !change.world.has_active_creatures) {
    return;
  }
  if (passed > 0) {
    update_creatures(change, rooms_near_heroes(change), passed,
                     arriving ? heroes : std::vector<HeroId>());
  }
  const RoomId here = change.hero(heroes.front()).room;
  // Nobody gets past a sleeper on spare ticks.
  for (const Creature& creature : change.creatures_in(here)) {
    disturb(change, here, creature, ticks - passed);
  }
  if (is_split(change)) {
    std::vector<HeroId> others = everyone(change);
    std::erase_if(others, [&](HeroId id) { return change.hero(id).room == here; });
    check_aggro(change, others);
  }
}

void tick(Change& change) {
  ++change.progress().date;
  advance_sequences(change, 1, true);
  if (!change.world.is_shared()) {
    return;
  }
  const std::int64_t before = change.now();
  ++change.progress().seconds;
  if (change.now() != before) {
    const std::vector<HeroId> heroes(change.game.ticking.begin(), change.game.ticking.end());
    run_pending(change, {}, 1);
    if (run_down_game(change, 1)) {
      fire_change_triggers(change, {});
    }
    pass_time(change, heroes, 1);
    for (const HeroId id : heroes) {
      if (change.hero(id).resting && rest_needed(change, id) > 0) {
        recover(change, id, 1);
        if (rest_needed(change, id) == 0) {
          change.tell({id}, event::Rested{id, 0, false});
        }
      }
    }
    stir_world(change);
  }
  respawn(change);
}

void rest(Change& change, HeroId id) {
  const Hero& hero = change.hero(id);

  if (change.fight_of(id) != nullptr) {
    change.refuse(id, Refusal::Fighting);
  } else if (change.world.rest_hp == 0 && change.world.rest_mana == 0) {
    change.refuse(id, Refusal::NoRest);
  } else if (hero.resting) {
    change.refuse(id, Refusal::AlreadyResting);
  } else if (change.world.is_shared()) {
    change.heroes.edit(id).resting = true;
    change.tell_room(hero.room, event::PostureChanged{id, true});
  } else {
    rest_party(change, id);
  }
}

bool wait(Change& change, HeroId id) {
  if (change.world.is_shared() || change.fight_of(id) != nullptr) {
    change.tell({id}, event::Waited{id});
    return true;
  }
  const std::vector<HeroId> party = change.companions(id);
  change.tell(party, event::Waited{id});
  forfeit_spare_ticks(change, party);
  pass_time_among_creatures(change, party, 1, false);
  if (change.world.has_active_creatures) {
    check_aggro(change, party);
  }
  return true;
}

void stand(Change& change, HeroId id) {
  if (!change.hero(id).resting) {
    change.refuse(id, change.is_down(id) ? Refusal::Down : Refusal::NotResting);
    return;
  }
  change.heroes.edit(id).resting = false;
  change.tell_room(change.hero(id).room, event::PostureChanged{id, false});
}

}  // namespace world
