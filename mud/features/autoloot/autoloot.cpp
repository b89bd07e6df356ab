#include "mud/features/autoloot/autoloot.h"

#include <utility>

#include "mud/realm/instances.h"
#include "mud/realm/players.h"

namespace mud {

Autoloot::Autoloot(Players& players, Instances& instances) : instances_(instances) {
  instances.on_witnessed.add(
      [this](const Player& player, const world::Event& event, const Text& /*told*/) {
        if (player.preferences.autoloot &&
            std::holds_alternative<world::event::FightEnded>(event.what)) {
          due_.push_back(player.id);
        }
      });
  instances.after_telling.add([this, &players](const Instance& instance) {
    for (const world::HeroId id : std::exchange(due_, {})) {
      if (Player* player = players.find(id); player != nullptr && player->instance == &instance) {
        loot(*player);
      }
    }
  });
}

void Autoloot::loot(Player& player) {
  const world::State state = player.instance->state();
  if (!state.is_playing(player.id)) {
    return;
  }
  for (const world::Item& item : state.items_in(state.hero(player.id).room)) {
    const world::Container* inside = world::find_in(state.game.containers, item.id);
    const bool is_earned =
        inside != nullptr && (!state.world.is_shared() || inside->claims.contains(player.id));
    // Taking a thing can set off a trigger, and so start another fight.
    if (state.world.kind(item).is_corpse && is_earned && state.is_at_hand(player.id, item) &&
        state.fight_of(player.id) == nullptr && !state.is_down(player.id) &&
        (!state.contents(item).empty() || state.gold_in(item) > 0)) {
      instances_.act(player, world::turn_action::Take{state.contents(item), {}, item});
    }
  }
}

}  // namespace mud
