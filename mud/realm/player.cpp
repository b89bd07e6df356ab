#include "mud/realm/player.h"

#include "mud/realm/instance.h"
#include "mud/realm/parties.h"
#include "world/text/unicode.h"

namespace mud {

void Player::show(const Text& text) const {
  if (client != nullptr) {
    client->show(text);
  }
}

void Player::say(Key key, const Arguments& arguments) const {
  if (client != nullptr) {
    client->say(key, arguments);
  }
}

bool Player::holds_adventure() const {
  return party != nullptr && party->members.size() == 1 && instance->has_progress();
}

world::State Player::state() const {
  return {*instance->world, instance->game, role != Role::Player};
}

bool Player::ignores(const Player& other) const {
  return !preferences.ignored.empty() && preferences.ignored.contains(world::fold(other.name));
}

}  // namespace mud
