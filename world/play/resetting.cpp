#include "world/play/resetting.h"

#include <algorithm>

#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/damage.h"
#include "world/play/fight.h"
#include "world/play/own_state.h"
#include "world/play/pets.h"

namespace world {

void clear_room(Change& change, RoomId id) {
  if (change.room(id).fight) {
    const std::vector<HeroId> fighters = heroes_of(*change.room(id).fight);
    change.tell(fighters, event::FightEnded{id, false});
    for (const HeroId hero : fighters) {
      get_up(change, hero);
    }
  }
  for (const Creature& visitor : std::vector(change.room(id).visitors)) {
    change.master_of(id, visitor) ? stable_pet(change, id, visitor)
                                  : send_back(change, id, visitor);
  }
  for (const auto& [thing, where] : std::map(change.room(id).away)) {
    const std::vector<Creature> visitors = change.room(where).visitors;
    send_back(change, where,
              *std::find_if(visitors.begin(), visitors.end(),
                            [wanted = thing](Creature one) { return one.id == wanted; }));
  }
  for (const auto* pile : {&change.room(id).loose, &change.room(id).dormant}) {
    for (const LooseItem& one : *pile) {
      erase_contents(change, one.item);
    }
  }
  change.rooms.edit(id) = {};
}

void reset_placed_things(Change& change, RoomId room) {
  for (const Item& item : change.world.room(room).items) {
    change.items.erase(item.kind);
    erase_contents(change, item);
    change.own.erase(item.id);
  }
  for (const Creature& creature : change.world.room(room).creatures) {
    change.own.erase(creature.id);
  }
  change.own.erase(key_of(room, {}));
}

}  // namespace world
