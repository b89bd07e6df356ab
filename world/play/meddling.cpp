#include "world/play/meddling.h"

#include <algorithm>
#include <utility>

#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/fight.h"
#include "world/play/growth.h"
#include "world/play/harm.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/relocking.h"
#include "world/play/triggers.h"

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

  void restore(RoomId id) const {
    if (change.room(id).fight) {
      const std::vector<HeroId> fighters = heroes_of(*change.room(id).fight);
      change.tell(fighters, event::FightEnded{id, false});
      for (const HeroId hero : fighters) {
        get_up(change, hero);
      }
    }
    for (const Creature& visitor : std::vector(change.room(id).visitors)) {
      send_back(change, id, visitor);
    }
    for (const auto& [thing, where] : std::map(change.room(id).away)) {
      const std::vector<Creature> visitors = change.room(where).visitors;
      send_back(change, where,
                *std::find_if(visitors.begin(), visitors.end(),
                              [wanted = thing](Creature one) { return one.id == wanted; }));
    }
    change.rooms.edit(id) = {};
  }

  void operator()(meddle::Goto order) const {
    if (!change.world.rooms.contains(order.room)) {
      change.refuse(builder, Refusal::NoExit);
      return;
    }
    tell();
    transport(change, change.world.is_shared() ? std::vector{builder} : change.companions(builder),
              order.room);
  }

  void operator()(meddle::ResetRoom /*order*/) const {
    restore(room);
    std::set<DoorId> doors;
    for (const Exit& exit : change.world.room(room).exits) {
      doors.insert(exit.door);
    }
    restore_doors(change, std::move(doors), builder);
    for (const Item& item : change.world.room(room).items) {
      change.items.erase(item.kind);
      change.containers.erase(item.id);
    }
    forget_firings(change, builder);
    tell();
    meet_danger(change, change.heroes_in(room));
  }

  void operator()(meddle::ResetGame /*order*/) const {
    for (const auto& [id, state] : change.game.rooms) {
      restore(id);
    }
    const auto all = [](const auto& /*entry*/) { return true; };
    std::set<DoorId> doors;
    for (const auto& [id, door] : change.game.doors) {
      doors.insert(id);
    }
    restore_doors(change, std::move(doors), builder);
    change.items.erase_if(all);
    change.statuses.erase_if(all);
    change.counters.erase_if(all);
    change.containers.erase_if(
        [&](const Container& one) { return one.placed || !change.world.is_shared(); });
    change.stories.erase(change.story_key(builder));
    change.stories.erase({});
    tell();
    // In a shared world no hero is reset, so that other players lose nothing.
    if (change.world.is_shared()) {
      change.heroes.edit(builder).statuses.clear();
      change.heroes.edit(builder).counters.clear();
      meet_danger(change, change.heroes_in(room));
      return;
    }
    change.progress().clock = 0;
    for (const auto& [id, before] : change.game.heroes) {
      change.heroes.edit(id) = {.playing = before.playing,
                                .presence = before.presence,
                                .room = before.room,
                                .arrival = before.arrival,
                                .calling = before.calling,
                                .party = before.party,
                                .automatic = before.automatic,
                                .stake = before.stake ? std::optional(Stake()) : std::nullopt};
      outfit(change, id, change.world.kit);
      if (const HeroClass* calling = class_of(change, id)) {
        outfit(change, id, calling->kit);
      }
    }
    transport(change, change.companions(builder), change.world.start);
  }

  void operator()(const meddle::Spawn& order) const {
    const auto* item = std::get_if<ItemId>(&order.kind);
    if (item != nullptr ? !change.world.items.contains(*item)
                        : !change.world.creatures.contains(std::get<CreatureId>(order.kind))) {
      change.refuse(builder, Refusal::NothingHappens);
    } else if (item != nullptr) {
      const Item made = make_item(change, *item);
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
      for (const LooseItem& loose : std::exchange(change.rooms.edit(room).loose, {})) {
        change.containers.erase(loose.item.id);
      }
    } else if ((item == nullptr && creature == nullptr) ||
               !change.is_at_hand(builder, order.what)) {
      change.refuse(builder, Refusal::NothingHappens);
      return;
    } else if (item != nullptr) {
      destroy_item(change, builder, *item);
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
    make_whole(change, order.hero);
    change.heroes.edit(order.hero).temper = {};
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
    fire_watchers(change, builder);
  }
};

}  // namespace

void meddle_with(Change& change, HeroId builder, const Meddling& meddling) {
  change.progress().meddled = true;
  change.heroes.edit(builder);  // Forces a save, so that `builder_acted` is stored.
  std::visit(Meddle{change, builder, meddling}, meddling);
}

}  // namespace world
