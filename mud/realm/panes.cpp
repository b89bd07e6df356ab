#include "mud/realm/panes.h"

#include <algorithm>

#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/play/apply.h"
#include "world/play/movement.h"

namespace mud {

namespace {

void refresh_panes_of(const Player* player) {
  if (player != nullptr && player->client != nullptr) {
    player->client->refresh_panes();
  }
}

/// This covers the changes that no event tells of, such as healing.
void refresh_touched(const Players& players, const Instance& instance,
                     const world::Touched& touched) {
  for (const world::HeroId id : touched.heroes) {
    const Player* player = players.find(id);
    refresh_panes_of(player);
    if (player != nullptr && player->party != nullptr) {
      std::for_each(player->party->members.begin(), player->party->members.end(), refresh_panes_of);
    }
  }
  for (const world::RoomId room : touched.rooms) {
    for (const world::HeroId id : instance.state().heroes_in(room, world::kCrowd)) {
      refresh_panes_of(players.find(id));
    }
  }
}

}  // namespace

Panes::Panes(Storage& storage, const Players& players, Instances& instances)
    : storage_(storage), players_(players) {
  instances.on_witnessed.add([](const Player& player, const world::Event& /*event*/,
                                const Text& /*told*/) { refresh_panes_of(&player); });
  instances.after_action.add(
      [&players](const Instance& instance, const world::Action& /*action*/,
                 const world::Touched& touched) { refresh_touched(players, instance, touched); });
}

void Panes::refresh(world::HeroId id, std::string_view name) const {
  const Player* player = players_.find_connected(id);
  for (const Pane& pane : all_) {
    if (pane.name == name && player != nullptr && player->client->wants(name)) {
      pane.send(*player);
    }
  }
}

void Panes::send_from_store(const Player& player,
                            std::function<std::string(Database&)> write) const {
  storage_.run<std::string>(
      [write = std::move(write)](Store& store) { return write(store.database()); },
      [this, id = player.id](const Result<std::string>& message) {
        if (const Player* still = players_.find_connected(id);
            still != nullptr && !message.failed) {
          still->client->send(message.value);
        }
      });
}

}  // namespace mud
