#include "world/play/respawn.h"

#include <algorithm>

#include "world/play/creatures.h"
#include "world/play/fight.h"

namespace world {
namespace {

/// A door is not shut, nor a find hidden, in the face of whoever has only just got at it.
constexpr int kGraceSeconds = 15;

void restore_doors_and_secrets(Change& change) {
  const std::int64_t old_enough =
      change.progress().seconds - std::min(kGraceSeconds, change.world.respawn.seconds / 2);
  const auto is_due = [&](const auto& state) { return state.since <= old_enough; };
  for (const auto& [room, occupants] : change.game.occupants) {
    for (const Exit& exit : change.world.room(room).exits) {
      if (!exit.hidden && change.is_locked(exit) != exit.locked &&
          is_due(change.game.doors.at(exit.door))) {
        change.tell_room(room, event::LockChanged{{room, exit.direction}, exit.locked});
      }
    }
  }
  change.doors.erase_if(is_due);
  change.items.erase_if(is_due);
}

void restore_room(Change& change, RoomId room) {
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
  // Those that are only out walking are healed where they stand.
  for (const Creature& visitor : std::vector(state.visitors)) {
    const CreatureState was = change.creature(room, visitor);
    if (!was.placed || was.fled) {
      change.tell_room(room, event::Vanished{visitor});
      send_back(change, room, visitor);
    }
  }
  state.wounds.clear();
  std::erase_if(state.creatures, [](const auto& entry) { return !entry.second.placed; });
  if (state.trail && state.trail->until <= change.now()) {
    state.trail.reset();
  }

  event::Decayed decayed;
  const std::int64_t too_old = change.progress().seconds - change.world.respawn.decay_seconds;
  std::erase_if(state.loose, [&](const LooseItem& loose) {
    if (loose.since <= too_old && !loose.hidden) {
      decayed.items.push_back(loose.item);
    }
    if (loose.since <= too_old && change.game.containers.contains(loose.item.id)) {
      change.containers.erase(loose.item.id);
    }
    return loose.since <= too_old;
  });

  if (!decayed.items.empty()) {
    change.tell_room(room, std::move(decayed));
  }
  if (!restored.things.empty()) {
    change.tell_room(room, std::move(restored));
    meet_danger(change, change.heroes_in(room));
  }
}

/// What players have put in one stays until it has been left alone for as long as a dropped thing.
void restore_containers(Change& change) {
  const std::int64_t now = change.progress().seconds;
  change.containers.erase_if([&](const Container& one) {
    return one.placed && one.since <= now - change.world.respawn.decay_seconds;
  });
  for (const auto& [id, one] : change.game.containers) {
    if (one.placed && one.since <= now - kGraceSeconds &&
        (!one.gone.empty() || one.gold || one.lid)) {
      change.containers.edit(id) = {.added = one.added, .placed = true, .since = one.since};
    }
  }
}

}  // namespace

void respawn(Change& change) {
  for (const StatusId status : change.world.respawn.statuses) {
    if (change.game.statuses.contains(status)) {
      change.statuses.erase(status);
    }
    if (change.game.counters.contains(status)) {
      change.counters.erase(status);
    }
  }
  restore_doors_and_secrets(change);
  restore_containers(change);
  for (const auto& [room, state] : change.game.rooms) {
    if (!state.fight && change.world.rooms.contains(room)) {
      restore_room(change, room);
    }
  }
}

}  // namespace world
