#include "world/play/meddling.h"

#include "world/play/creatures.h"
#include "world/play/fight.h"
#include "world/play/items.h"
#include "world/play/movement.h"

namespace world {

namespace {

struct Meddle {
  Change& change;
  HeroId builder;
  const Meddling& how;
  RoomId room = change.hero(builder).room;

  void tell(const Thing& what = {}) const {
    change.tell_room(room, event::Meddled{builder, how, what});
  }

  void transport(const std::vector<HeroId>& heroes, RoomId to) const {
    for (const HeroId id : heroes) {
      change.place(id, to);
      change.heroes.edit(id).came_from = {};
      change.tell(change.heroes_in(to), event::Entered{id, to, false});
      get_up(change, id);
    }
    meet_danger(change, heroes);
  }

  void restore(RoomId id) const {
    if (change.room(id).fight) {
      const std::vector<HeroId> fighters = heroes_of(*change.room(id).fight);
      change.tell(fighters, event::FightEnded{id, false});
      for (const HeroId hero : fighters) {
        get_up(change, hero);
      }
    }
    change.rooms.edit(id) = {};
  }

  void operator()(meddle::Goto order) const {
    if (!change.world.rooms.contains(order.room)) {
      change.refuse(builder, Refusal::NoExit);
      return;
    }
    tell();
    transport(change.world.is_shared() ? std::vector{builder} : change.companions(builder),
              order.room);
  }

  void operator()(meddle::ResetRoom /*order*/) const {
    restore(room);
    for (const Exit& exit : change.world.room(room).exits) {
      change.doors.erase(exit.door);
    }
    for (const Item& item : change.world.room(room).items) {
      change.items.erase(item.kind);
    }
    tell();
    meet_danger(change, change.heroes_in(room));
  }

  void operator()(meddle::ResetGame /*order*/) const {
    for (const auto& [id, state] : change.game.rooms) {
      restore(id);
    }
    const auto all = [](const auto& /*entry*/) { return true; };
    change.doors.erase_if(all);
    change.items.erase_if(all);
    change.statuses.erase_if(all);
    tell();
    // Other players of a shared world are not to lose anything by it.
    if (change.world.is_shared()) {
      change.heroes.edit(builder).statuses.clear();
      return;
    }
    change.progress().clock = 0;
    for (const auto& [id, before] : change.game.heroes) {
      change.heroes.edit(id) = {.playing = before.playing,
                                .presence = before.presence,
                                .room = before.room,
                                .arrival = before.arrival,
                                .party = before.party,
                                .automatic = before.automatic};
    }
    transport(change.companions(builder), change.world.start);
  }

  void operator()(const meddle::Spawn& order) const {
    const auto* item = std::get_if<ItemId>(&order.kind);
    if (item != nullptr ? !change.world.items.contains(*item)
                        : !change.world.creatures.contains(std::get<CreatureId>(order.kind))) {
      change.refuse(builder, Refusal::NothingHappens);
    } else if (item != nullptr) {
      const Item made{{change.next_serial()}, *item};
      leave_loose(change, room, made, false);
      tell(made);
    } else {
      tell(spawn_creature(change, room, std::get<CreatureId>(order.kind)));
      meet_danger(change, change.heroes_in(room));
    }
  }

  void operator()(const meddle::Purge& order) const {
    const auto* item = std::get_if<Item>(&order.what);
    const auto* creature = std::get_if<Creature>(&order.what);
    if (is_nothing(order.what)) {
      for (const Creature& one : change.creatures_in(room)) {
        remove_creature(change, room, one);
      }
      change.rooms.edit(room).loose.clear();
    } else if ((item == nullptr && creature == nullptr) ||
               !change.is_at_hand(builder, order.what)) {
      change.refuse(builder, Refusal::NothingHappens);
      return;
    } else if (item != nullptr) {
      remove_item(change, builder, *item);
    } else {
      remove_creature(change, room, *creature);
    }
    tell(order.what);
  }

  void operator()(meddle::Heal order) const {
    if (!change.is_at_hand(builder, order.hero)) {
      change.refuse(builder, Refusal::NotHere);
      return;
    }
    change.heroes.edit(order.hero).wounds = 0;
    tell(order.hero);
  }

  void operator()(meddle::Flag order) const {
    if (order.on_hero) {
      Statuses& statuses = change.heroes.edit(builder).statuses;
      order.set ? static_cast<void>(statuses[order.status] = 0)
                : static_cast<void>(statuses.erase(order.status));
    } else if (order.set) {
      change.statuses.edit(order.status) = 0;
    } else {
      change.statuses.erase(order.status);
    }
    change.tell({builder}, event::Meddled{builder, how, {}});
  }
};

}  // namespace

void meddle_with(Change& change, HeroId builder, const Meddling& meddling) {
  change.progress().meddled = true;
  change.heroes.edit(builder);  // So that the mark is saved, whatever else happens.
  std::visit(Meddle{change, builder, meddling}, meddling);
}

}  // namespace world
