#include "world/play/relocking.h"

#include <climits>

#include "world/play/conditions.h"
#include "world/play/paths.h"

namespace world {
namespace {

/// For each room from which the start can be reached, the exit to take. The start's is null.
using Homeward = std::map<RoomId, const Exit*>;

/// Removes from `due` the doors whose reset would cut a hero off from the start room.
class Relocking {
 public:
  Relocking(Change& change, std::set<DoorId>& due) : change_(change), due_(due) {}

  void spare_all_but(HeroId builder) {
    bool any_bars = false;
    for (const auto& [id, room] : change_.world.rooms) {
      for (const Exit& exit : room.exits) {
        if (lets_heroes_by(change_, exit)) {
          ways_in_[exit.to].emplace_back(id, &exit);
          any_bars = any_bars || will_bar(exit);
        }
      }
    }
    if (!any_bars) {
      return;
    }
    const Homeward before = homeward(false);
    const Homeward after = homeward(true);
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
    return will_bar(exit) &&
           (exit.hidden || !exit.key || count_carried(change_, id, exit.key, true) == 0);
  }

  [[nodiscard]] Homeward homeward(bool afterwards) {
    Homeward found{{change_.world.start, nullptr}};
    std::vector<RoomId> queue{change_.world.start};
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const auto& [from, exit] : ways_in_[queue[i]]) {
        if (!(afterwards && will_bar(*exit)) && found.emplace(from, exit).second) {
          queue.push_back(from);
        }
      }
    }
    return found;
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
  std::map<RoomId, std::vector<std::pair<RoomId, const Exit*>>> ways_in_;
  std::set<RoomId> searched_;
};

}  // namespace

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
