#include "world/play/creatures.h"

namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind) {
  return change.rooms.edit(room).visitors.emplace_back(Creature{{change.next_serial()}, kind});
}

void remove_creature(Change& change, RoomId room, Creature creature) {
  RoomState& state = change.rooms.edit(room);
  state.wounds.erase(creature.id);
  if (std::erase(state.visitors, creature) == 0) {
    state.gone.insert(creature.id);
  }
  change.unsettled.insert(room);
}

}  // namespace world
