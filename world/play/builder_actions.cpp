#include "world/play/builder_actions.h"

#include <algorithm>
#include <utility>

#include "world/play/advancement.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/damage.h"
#include "world/play/fight.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/own_state.h"
#include "world/play/pets.h"
#include "world/play/relocking.h"
#include "world/play/resetting.h"
#include "world/play/triggers.h"

namespace world {

namespace {

struct RunBuilderAction {
  Change& change;
  HeroId builder;
  const BuilderAction& how;
  RoomId room = change.hero(builder).room;

  void tell(const Thing& what = {}) const {
    change.tell_room(room, event::BuilderActed{builder, how, what});
  }

  /// Resetting a room has sent the pets in it to their masters.
  void return_pets() const {
    for (const HeroId id : everyone(change)) {
      release_pets(change, id);
    }
  }

  void operator()(builder_action::Goto order) const {
    if (!change.world.rooms.contains(order.room)) {
      change.refuse(builder, Refusal::NoExit);
      return;
    }
    tell();
    transport(change, taken_along(change, builder), order.room);
  }

  void operator()(builder_action::ResetRoom /*order*/) const {
    clear_room(change, room);
    std::set<DoorId> doors;
    for (const Exit& exit : change.world.room(room).exits) {
      doors.insert(exit.door);
    }
    restore_doors(change, std::move(doors), builder);
    reset_placed_things(change, room);
    return_pets();
    reset_once_triggers(change, builder);
    tell();
    check_aggro(change, change.heroes_in(room));
  }

  void operator()(builder_action::ResetGame /*order*/) const {
    for (const auto& [id, state] : change.game.rooms) {
      clear_room(change, id);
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
    for (const auto& [id, own] : change.game.own) {
      if (!change.world.is_shared() || is_placed(change, id)) {
        change.own.edit(id) = {};
      }
    }
    change.stories.erase(change.story_key(builder));
    change.stories.erase({});
    tell();
    // In a shared world no hero is reset, so that other players lose nothing.
    if (change.world.is_shared()) {
      change.heroes.edit(builder).statuses.clear();
      change.heroes.edit(builder).counters.clear();
      return_pets();
      check_aggro(change, change.heroes_in(room));
      return;
    }
    change.progress().clock = 0;
    for (const auto& [id, before] : change.game.heroes) {
      change.heroes.edit(id) = {.playing = before.playing,
                                .presence = before.presence,
                                .room = before.room,
                                .arrival = before.arrival,
                                .hero_class = before.hero_class,
                                .name = before.name,
                                .is_builder = before.is_builder,
                                .party = before.party,
                                .automatic = before.automatic,
                                .loan = before.loan ? std::optional(KitLoan()) : std::nullopt};
      give_kit(change, id, change.world.kit);
      if (const HeroClass* hero_class = class_of(change, id)) {
        give_kit(change, id, hero_class->kit);
      }
    }
    transport(change, everyone(change), change.world.start);
  }

  void operator()(const builder_action::Spawn& order) const {
    const auto* item = std::get_if<ItemId>(&order.kind);
    if (item != nullptr ? !change.world.items.contains(*item)
                        : !change.world.creatures.contains(std::get<CreatureId>(order.kind))) {
      change.refuse(builder, Refusal::NothingHappens);
    } else if (const ZoneId draft =
                   item != nullptr
                       ? change.world.items.at(*item).draft
                       : change.world.creatures.at(std::get<CreatureId>(order.kind)).draft;
               draft && draft != change.world.draft_at(room)) {
      change.refuse(builder, Refusal::OnlyInDraft);
    } else if (item != nullptr) {
      const Item made = make_item(change, *item);
      leave_loose(change, room, made, false);
      tell(made);
    } else {
      const Creature made = spawn_creature(change, room, std::get<CreatureId>(order.kind));
      tell(made);
      appear(change, room, {made});
      check_aggro(change, change.heroes_in(room));
    }
  }

  void operator()(const builder_action::Purge& order) const {
    const auto* item = std::get_if<Item>(&order.what);
    const auto* creature = std::get_if<Creature>(&order.what);
    if (is_nothing(order.what)) {
      for (const Creature& one : change.creatures_in(room)) {
        if (!change.master_of(room, one)) {
          remove_creature(change, room, one);
        }
      }
      for (const LooseItem& loose : std::exchange(change.rooms.edit(room).loose, {})) {
        erase_contents(change, loose.item);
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

  void operator()(builder_action::Heal order) const {
    if (!change.is_at_hand(builder, order.hero)) {
      change.refuse(builder, Refusal::NotHere);
      return;
    }
    restore_fully(change, order.hero);
    change.heroes.edit(order.hero).combat = {};
    tell(order.hero);
  }

  void operator()(builder_action::Edit order) const {
    if (order.refuge) {
      change.heroes.edit(builder).came_from = order.refuge;
    }
  }

  void operator()(builder_action::Flag order) const {
    if (order.on_hero) {
      Statuses& statuses = change.heroes.edit(builder).statuses;
      order.set ? static_cast<void>(statuses[order.status] = 0)
                : static_cast<void>(statuses.erase(order.status));
    } else if (order.set) {
      change.statuses.edit(order.status) = 0;
    } else {
      change.statuses.erase(order.status);
    }
    change.tell({builder}, event::BuilderActed{builder, how, {}});
    fire_change_triggers(change, builder);
  }
};

}  // namespace

void run_builder_action(Change& change, HeroId builder, const BuilderAction& builder_action) {
  change.progress().builder_acted = true;
  change.heroes.edit(builder);  // Forces a save, so that `builder_acted` is stored.
  std::visit(RunBuilderAction{change, builder, builder_action}, builder_action);
}

}  // namespace world
