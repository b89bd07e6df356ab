#include "mud/server/player.h"

#include "mud/server/parties.h"
#include "mud/server/stages.h"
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

bool Player::holds_adventure() const {
  return party != nullptr && party->members.size() == 1 && stage->has_progress();
}

bool Player::ignores(const Player& other) const {
  return !preferences.ignored.empty() && preferences.ignored.contains(world::fold(other.name));
}

}  // namespace mud
