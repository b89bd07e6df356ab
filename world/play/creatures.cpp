#include "world/play/creatures.h"

#include "world/model/contains.h"

namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind) {
  return change.rooms.edit(room).visitors.emplace_back(Creature{{change.next_serial()}, kind});
}

void remove_creature(Change& change, RoomId room, Creature creature) {
  RoomState& state = change.rooms.edit(room);
  state.wounds.erase(creature.id);
  if (const auto had = state.creatures.extract(creature.id); had && had.mapped().placed) {
    change.rooms.edit(had.mapped().home).away.erase(creature.id);
  }
  if (std::erase(state.visitors, creature) == 0) {
    state.gone.insert(creature.id);
  }
  change.fights_to_advance.insert(room);
}

void relocate(Change& change, RoomId from, Creature creature, RoomId to) {
  CreatureState state = change.creature(from, creature);
  const int* wounds = find_in(change.room(from).wounds, creature.id);
  const int wounded = wounds != nullptr ? *wounds : 0;
  if (!state.home) {
    state.home = from;
    state.placed = !contains(change.room(from).visitors, creature);
  }
  remove_creature(change, from, creature);

  RoomState& there = change.rooms.edit(to);
  if (state.placed && to == state.home) {
    there.gone.erase(creature.id);
    state.placed = false;
    state.home = {};
  } else {
    there.visitors.push_back(creature);
  }
  if (state.placed) {
    change.rooms.edit(state.home).away[creature.id] = to;
  }
  if (wounded > 0) {
    there.wounds[creature.id] = wounded;
  }
  there.creatures[creature.id] = std::move(state);
}

void send_back(Change& change, RoomId room, Creature visitor) {
  const CreatureState state = change.creature(room, visitor);
  remove_creature(change, room, visitor);
  if (state.placed) {
    change.rooms.edit(state.home).gone.erase(visitor.id);
  }
}

}  // namespace world
