#include "mud/realm/panes.h"

#include "mud/realm/players.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {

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
