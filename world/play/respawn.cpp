#include "world/play/respawn.h"

#include <algorithm>
#include <set>

#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/doors.h"
#include "world/play/fight.h"
#include "world/play/relocking.h"
#include "world/play/triggers.h"

namespace world {
namespace {

/// A door, container or revealed item is not reset this soon after it was changed.
constexpr int kGraceSeconds = 15;

/// The zones that are due this second. ZoneId() stands for everything outside any zone.
struct Turn {
  std::set<ZoneId> swept;
  std::set<ZoneId> restored;  ///< Those of `swept` that reset too; the rest only decay.
};

Turn turn_now(const State& state) {
  const World& world = state.world;
  const auto is_due = [&](int seconds) {
    return state.game.progress.seconds % (seconds > 0 ? seconds : world.respawn.seconds) == 0;
  };
  Turn turn;
  if (is_due(0)) {
    turn = {{ZoneId()}, {ZoneId()}};
  }
  for (const auto& [id, zone] : world.zones) {
    if (is_due(zone.respawn_seconds)) {
      turn.swept.insert(id);
      if (zone.respawn_when != RespawnWhen::Never) {
        turn.restored.insert(id);
      }
    }
  }
  for (auto at = state.game.occupants.begin();
       !turn.restored.empty() && at != state.game.occupants.end(); ++at) {
    const ZoneId id = world.room(at->first).zone;
    if (id && world.zones.at(id).respawn_when == RespawnWhen::Empty) {
      turn.restored.erase(id);
    }
  }
  return turn;
}

template <class Key>
ZoneId zone_of(const IdMap<Key, ZoneId>& zones, Key key) {
  const ZoneId* zone = find_in(zones, key);
  return zone != nullptr ? *zone : ZoneId();
}

std::int64_t old_enough(const State& state, ZoneId zone) {
  const int own = zone ? state.world.zones.at(zone).respawn_seconds : 0;
  return state.game.progress.seconds -
         std::min(kGraceSeconds, (own > 0 ? own : state.world.respawn.seconds) / 2);
}

void restore_zone_doors(Change& change, const Turn& turn) {
  std::set<DoorId> due;
  for (const auto& [id, door] : change.game.doors) {
    const ZoneId zone = zone_of(change.world.door_zones, id);
    if (!turn.restored.contains(zone) || door.since > old_enough(change, zone)) {
      continue;
    }
    if (!door.by_clock || door.by_clock->until < change.now()) {
      due.insert(id);
    } else if (door.locked != door.by_clock->locked || door.closed != door.by_clock->closed) {
      DoorState& edited = change.doors.edit(id);
      edited.locked = door.by_clock->locked;
      edited.closed = door.by_clock->closed;
    }
  }
  restore_doors(change, std::move(due));
}

void restore_own_counters(Change& change, const Turn& turn) {
  for (const auto& [id, own] : change.game.own) {
    if (const Room* room = find_in(change.world.rooms, own.placed_in);
        room != nullptr && turn.restored.contains(room->zone) &&
        !change.room(own.placed_in).fight) {
      OwnState& edited = change.own.edit(id);
      edited.counters.clear();
      edited.placed_in = {};
    }
  }
}

void restore_statuses_and_secrets(Change& change) {
  const std::size_t marks = change.game.statuses.size() + change.game.counters.size();
  for (const StatusId status : change.world.respawn.statuses) {
    if (change.game.statuses.contains(status)) {
      change.statuses.erase(status);
    }
    if (change.game.counters.contains(status)) {
      change.counters.erase(status);
    }
  }
  change.items.erase_if(
      [&](const ItemState& item) { return item.since <= old_enough(change, {}); });
  if (marks != change.game.statuses.size() + change.game.counters.size()) {
    fire_change_triggers(change, {});
  }
}

/// Resets a room's items and creatures. Returns those that respawned.
event::Restored restore_room(Change& change, RoomId room) {
  RoomState& state = change.rooms.edit(room);
  event::Restored restored;
  for (const Item& item : change.world.room(room).items) {
    if (state.gone.contains(item.id) && !change.world.kind(item).hidden) {
      restored.things.emplace_back(item);
    }
  }
  for (const Creature& creature : change.world.room(room).creatures) {
    if (state.gone.contains(creature.id) && !state.away.contains(creature.id)) {
      restored.things.emplace_back(creature);
    }
  }
  std::erase_if(state.gone, [&](ThingId id) { return !state.away.contains(id); });
  // Creatures that have only wandered are healed where they are; spawned and fled ones go.
  for (const Creature& visitor : std::vector(state.visitors)) {
    const CreatureState was = change.creature(room, visitor);
    if (!was.master && (!was.placed || was.fled)) {
      change.tell_room(room, event::Vanished{visitor});
      send_back(change, room, visitor);
    }
  }
  std::erase_if(state.wounds, [&](const auto& entry) {
    const CreatureState* own = find_in(state.creatures, entry.first);
    return own == nullptr || !own->master;
  });
  std::erase_if(state.creatures,
                [](const auto& entry) { return !entry.second.placed && !entry.second.master; });
  for (auto& [id, creature] : state.creatures) {
    creature.wounded_by.clear();
  }
  return restored;
}

void sweep_room(Change& change, RoomId room) {
  RoomState& state = change.rooms.edit(room);
  if (state.trail && state.trail->until <= change.now()) {
    state.trail.reset();
  }

  event::Decayed decayed;
  const std::int64_t too_old = change.progress().seconds - change.world.respawn.decay_seconds;
  std::erase_if(state.loose, [&](const LooseItem& loose) {
    if (loose.since <= too_old && !loose.hidden) {
      decayed.items.push_back(loose.item);
    }
    if (loose.since <= too_old) {
      erase_contents(change, loose.item);
    }
    return loose.since <= too_old;
  });

  if (!decayed.items.empty()) {
    change.tell_room(room, std::move(decayed));
  }
}

/// Resets placed containers. Items that players put in one stay until it has been untouched for the
/// decay time.
void restore_containers(Change& change, const Turn& turn) {
  const std::int64_t now = change.progress().seconds;
  std::vector<ThingId> forgotten;
  for (const auto& [id, one] : change.game.containers) {
    if (!one.placed || !turn.restored.contains(zone_of(change.world.container_zones, id))) {
      continue;
    }
    if (one.since <= now - change.world.respawn.decay_seconds) {
      forgotten.push_back(id);
    } else if (one.since <= now - kGraceSeconds &&
               (!one.gone.empty() || one.gold || one.open_state)) {
      change.containers.edit(id) = {.added = one.added, .placed = true, .since = one.since};
    }
  }
  for (const ThingId id : forgotten) {
    change.containers.erase(id);
  }
}

}  // namespace

void respawn(Change& change) {
  const Turn turn = turn_now(change);
  if (turn.swept.empty()) {
    return;
  }
  if (turn.swept.contains({})) {
    restore_statuses_and_secrets(change);
  }
  restore_zone_doors(change, turn);
  restore_own_counters(change, turn);
  restore_containers(change, turn);
  for (const auto& [id, state] : change.game.rooms) {
    const Room* room = find_in(change.world.rooms, id);
    if (state.fight || room == nullptr || !turn.swept.contains(room->zone)) {
      continue;
    }
    event::Restored restored =
        turn.restored.contains(room->zone) ? restore_room(change, id) : event::Restored();
    sweep_room(change, id);
    if (!restored.things.empty()) {
      change.tell_room(id, restored);
      appear(change, id, restored.things);
      check_aggro(change, change.heroes_in(id));
    }
  }
}

}  // namespace world
