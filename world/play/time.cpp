#include "world/play/time.h"

#include <algorithm>

#include "world/play/respawn.h"

namespace world {
namespace {

/// The timed ones among `statuses`, each with what it has left after `points`.
std::vector<std::pair<StatusId, int>> run_down(const Statuses& statuses, int points) {
  std::vector<std::pair<StatusId, int>> timed;
  for (const auto& [status, left] : statuses) {
    if (left > 0) {
      timed.emplace_back(status, std::max(0, left - points));
    }
  }
  return timed;
}

std::vector<HeroId> everyone(const State& state) {
  std::vector<HeroId> heroes;
  for (const auto& [room, occupants] : state.game.occupants) {
    for (const auto& [arrival, id] : occupants) {
      heroes.push_back(id);
    }
  }
  return heroes;
}

void heal(Change& change, HeroId id, std::int64_t points) {
  int& wounds = change.heroes.edit(id).wounds;
  wounds = static_cast<int>(std::max<std::int64_t>(0, wounds - points * change.world.rest_hp));
}

}  // namespace

void pass_time(Change& change, const std::vector<HeroId>& heroes, int points) {
  change.progress().clock += points;
  for (const auto& [status, left] : run_down(change.game.statuses, points)) {
    change.statuses.edit(status) = left;
    if (left == 0) {
      change.statuses.erase(status);
      const bool is_told = change.world.expiry_texts.contains(status);
      change.tell(is_told ? everyone(change) : std::vector<HeroId>(), event::StatusEnded{status});
    }
  }
  for (const HeroId id : heroes) {
    for (const auto& [status, left] : run_down(change.hero(id).statuses, points)) {
      Statuses& statuses = change.heroes.edit(id).statuses;
      statuses[status] = left;
      if (left == 0) {
        statuses.erase(status);
        change.tell({id}, event::StatusEnded{status});
      }
    }
  }
}

void tick(Change& change) {
  if (!change.world.is_shared()) {
    return;
  }
  const std::int64_t seconds = ++change.progress().seconds;
  if (seconds % change.world.tick_seconds == 0) {
    const std::vector<HeroId> heroes(change.game.ticking.begin(), change.game.ticking.end());
    pass_time(change, heroes, 1);
    for (const HeroId id : heroes) {
      if (change.hero(id).resting && change.hero(id).wounds > 0) {
        heal(change, id, 1);
        if (change.hero(id).wounds == 0) {
          change.tell({id}, event::Rested{id, 0});
        }
      }
    }
  }
  if (seconds % change.world.respawn.seconds == 0) {
    respawn(change);
  }
}

void rest(Change& change, HeroId id) {
  const Hero& hero = change.hero(id);
  const int rate = change.world.rest_hp;
  if (change.fight_of(id) != nullptr) {
    change.refuse(id, Refusal::Fighting);
  } else if (rate == 0) {
    change.refuse(id, Refusal::NoRest);
  } else if (hero.resting) {
    change.refuse(id, Refusal::AlreadyResting);
  } else if (change.world.is_shared()) {
    change.heroes.edit(id).resting = true;
    change.tell_room(hero.room, event::PostureChanged{id, true});
  } else {
    const std::vector<HeroId> party = change.companions(id);
    int points = 0;
    for (const HeroId member : party) {
      points = std::max(points, (change.hero(member).wounds + rate - 1) / rate);
    }
    if (points == 0) {
      change.refuse(id, Refusal::NotWounded);
      return;
    }
    for (const HeroId member : party) {
      heal(change, member, points);
    }
    change.tell(party, event::Rested{id, points});
    pass_time(change, party, points);
  }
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
