#include "world/play/relocking.h"

#include <algorithm>
#include <climits>

#include "world/play/conditions.h"
#include "world/play/paths.h"

namespace world {
namespace {

/// For each room from which the start can be reached, the exit to take. The start's is null.
using Homeward = std::map<RoomId, const Exit*>;

/// Whether the exit, if it is locked or hidden as in the files, is one that the hero cannot pass.
bool can_bar(const State& state, HeroId id, const Exit& exit) {
  return exit.hidden || !exit.key || count_carried(state, id, exit.key, true) == 0;
}

/// The ways to the start room as the doors are now.
class WaysHome {
 public:
  explicit WaysHome(const State& state) : start_(state.world.start) {
    for (const auto& [id, room] : state.world.rooms) {
      for (const Exit& exit : room.exits) {
        if (lets_heroes_by(state, exit)) {
          ways_in_[exit.to].emplace_back(id, &exit);
        }
      }
    }
  }

  /// Using no exit for which `is_barred` is true.
  [[nodiscard]] Homeward find(const std::function<bool(const Exit&)>& is_barred = {}) {
    Homeward found{{start_, nullptr}};
    std::vector<RoomId> queue{start_};
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const auto& [from, exit] : ways_in_[queue[i]]) {
        if (!(is_barred && is_barred(*exit)) && found.emplace(from, exit).second) {
          queue.push_back(from);
        }
      }
    }
    return found;
  }

 private:
  RoomId start_;
  std::map<RoomId, std::vector<std::pair<RoomId, const Exit*>>> ways_in_;
};

/// Removes from `due` the doors whose reset would cut a hero off from the start room.
class Relocking {
 public:
  Relocking(Change& change, std::set<DoorId>& due) : change_(change), due_(due) {}

  void spare_all_but(HeroId builder) {
    WaysHome ways(change_);
    const Homeward before = ways.find();
    const Homeward after = ways.find([this](const Exit& exit) { return will_bar(exit); });
    for (const auto& [id, hero] : change_.game.heroes) {
      if (id == builder || after.contains(hero.room) || !change_.world.rooms.contains(hero.room)) {
        continue;
      }
      before.contains(hero.room) ? spare_way_home(id, before, after) : spare_surroundings(id);
    }
  }

 private:
  [[nodiscard]] bool will_bar(const Exit& exit) const {
    return (exit.locked || exit.hidden) && due_.contains(exit.door);
  }

  [[nodiscard]] bool would_stop(HeroId id, const Exit& exit) const {
    return will_bar(exit) && can_bar(change_, id, exit);
  }

  void spare_way_home(HeroId id, const Homeward& before, const Homeward& after) {
    for (RoomId room = change_.hero(id).room; !after.contains(room); room = before.at(room)->to) {
      const Exit& exit = *before.at(room);
      // A hero who is out of play is moved past the door, since it may reset again before they
      // return.
      if (!change_.hero(id).playing && (exit.locked || exit.hidden) &&
          (would_stop(id, exit) || !due_.contains(exit.door))) {
        change_.heroes.edit(id).room = exit.to;
      } else if (would_stop(id, exit)) {
        due_.erase(exit.door);
      }
    }
  }

  /// For a hero with no route to the start, any door might be the way out, so all in reach are
  /// spared.
  void spare_surroundings(HeroId id) {
    const RoomId from = change_.hero(id).room;
    if (!change_.hero(id).playing || change_.world.allows_recall ||
        !searched_.insert(from).second) {
      return;
    }
    const Paths around(change_, {from}, INT_MAX, lets_heroes_by);
    for (const RoomId room : around.rooms()) {
      for (const Exit& exit : change_.world.room(room).exits) {
        if (would_stop(id, exit)) {
          due_.erase(exit.door);
        }
      }
    }
  }

  Change& change_;
  std::set<DoorId>& due_;
  std::set<RoomId> searched_;
};

}  // namespace

std::map<HeroId, std::vector<ExitRef>> doors_on_way_home(const State& state,
                                                         const std::vector<HeroId>& heroes) {
  std::map<HeroId, std::vector<ExitRef>> doors;
  if (std::none_of(state.game.doors.begin(), state.game.doors.end(), [&](const auto& entry) {
        return state.world.barring_doors.contains(entry.first);
      })) {
    return doors;
  }
  const Homeward homeward = WaysHome(state).find();
  for (const HeroId id : heroes) {
    const Hero* hero = find_in(state.game.heroes, id);
    for (auto at = homeward.find(hero != nullptr ? hero->room : RoomId());
         at != homeward.end() && at->second != nullptr; at = homeward.find(at->second->to)) {
      if (at->second->locked || at->second->hidden) {
        doors[id].push_back({at->first, at->second->direction});
      }
    }
  }
  return doors;
}

void step_past_doors(Change& change, HeroId id, const std::vector<ExitRef>& doors) {
  const RoomId start = change.world.start;
  for (const ExitRef& door : doors) {
    const Room* room = find_in(change.world.rooms, door.room);
    const Exit* exit = room != nullptr ? room->exit(door.direction) : nullptr;
    if (exit != nullptr && !lets_heroes_by(change, *exit) && can_bar(change, id, *exit) &&
        !Paths(change, {change.hero(id).room}, INT_MAX, lets_heroes_by, start).reaches(start)) {
      change.heroes.edit(id).room = exit->to;
    }
  }
}

void restore_doors(Change& change, std::set<DoorId> due, HeroId builder) {
  // Only a door that starts locked or hidden can trap anyone, so skip the search if none is due.
  const auto was_barred = [&](DoorId id) { return change.world.barring_doors.contains(id); };
  if (change.world.is_shared() && std::any_of(due.begin(), due.end(), was_barred)) {
    Relocking(change, due).spare_all_but(builder);
  }
  for (const auto& [room, occupants] : change.game.occupants) {
    for (const Exit& exit : change.world.room(room).exits) {
      if (!builder && !exit.hidden && due.contains(exit.door) &&
          (change.is_locked(exit) ? !exit.locked : exit.locked)) {
        change.tell_room(room, event::LockChanged{{room, exit.direction}, exit.locked});
      }
    }
  }
  for (const DoorId id : due) {
    change.doors.erase(id);
  }
}

}  // namespace world
