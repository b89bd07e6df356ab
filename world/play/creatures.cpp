#include "world/play/creatures.h"

#include "world/model/contains.h"
#include "world/play/paths.h"
#include "world/play/pets.h"
#include "world/play/triggers.h"

namespace world {

Creature spawn_creature(Change& change, RoomId room, CreatureId kind) {
  return change.rooms.edit(room).visitors.emplace_back(Creature{{change.next_serial()}, kind});
}

void appear(Change& change, RoomId room, const std::vector<Thing>& things) {
  for (const Thing& thing : things) {
    if (const auto* creature = std::get_if<Creature>(&thing);
        creature != nullptr && change.is_in(room, *creature)) {
      fire_in_background(change, {{}, thing, verb::kAppear, {}, room});
    }
  }
}

void remove_creature(Change& change, RoomId room, Creature creature) {
  if (const HeroId master = change.master_of(room, creature)) {
    std::erase_if(change.heroes.edit(master).pets,
                  [&](const Pet& one) { return one.creature == creature; });
  }
  change.destroyed.push_back(creature.id);
  lift_creature(change, room, creature);
}

void lift_creature(Change& change, RoomId room, Creature creature) {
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
  if (state.master) {
    pet_entry(change, state.master, creature).room = to;
  }
  lift_creature(change, from, creature);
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

RoomId find_creature(const State& state, RoomId last_seen, Creature creature) {
  if (state.is_in(last_seen, creature)) {
    return last_seen;
  }
  if (const std::vector<Placement>* all = find_in(state.world.placements, creature.kind)) {
    for (const Placement& placed : *all) {
      if (placed.creature == creature) {
        return room_of(state, placed);
      }
    }
  }
  const Paths near(state, {last_seen}, kFarthestChase, nullptr);
  const auto found = std::find_if(near.rooms().begin(), near.rooms().end(),
                                  [&](RoomId room) { return state.is_in(room, creature); });
  return found != near.rooms().end() ? *found : RoomId();
}

RoomId room_of(const State& state, const Placement& placed) {
  const RoomId* away = find_in(state.room(placed.room).away, placed.creature.id);
  const RoomId room = away != nullptr ? *away : placed.room;
  return state.is_in(room, placed.creature) ? room : RoomId();
}

void send_back(Change& change, RoomId room, Creature visitor) {
  const CreatureState state = change.creature(room, visitor);
  remove_creature(change, room, visitor);
  if (state.placed) {
    change.rooms.edit(state.home).gone.erase(visitor.id);
  }
}

}  // namespace world
