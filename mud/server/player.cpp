#include "mud/server/player.h"

#include "mud/session/session.h"
#include "world/text/unicode.h"

namespace mud {

void Player::show(const Text& text) const {
  if (session != nullptr) {
    session->show(text);
  }
}

void Player::say(Key key, const Arguments& arguments) const {
  if (session != nullptr) {
    session->say(key, arguments);
  }
}

bool Player::ignores(const Player& other) const {
  return !preferences.ignored.empty() && preferences.ignored.contains(world::fold(other.name));
}

}  // namespace mud
