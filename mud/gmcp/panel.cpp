#include "mud/gmcp/panel.h"

#include <algorithm>
#include <functional>

#include "mud/server/realm.h"
#include "mud/server/tokens.h"
#include "mud/session/session.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

std::string token_message(std::string_view token, std::int64_t seconds) {
  return Message("Char.Login.Token")
      .object()
      .text("token", token)
      .number("seconds", seconds)
      .finish();
}

}  // namespace

bool Subscription::covers(std::string_view name) const {
  if (!modules) {
    return true;
  }
  const std::string folded = world::fold(name) + ".";
  return folded.starts_with("core.") || folded.starts_with("char.login.") ||
         std::any_of(modules->begin(), modules->end(), [&](const std::string& module) {
           return folded.starts_with(module) && folded[module.size()] == '.';
         });
}

void Panel::send(std::string_view message) const {
  if (subscription.covers(message.substr(0, message.find(' ')))) {
    session_.write_message(message);
  }
}

void Panel::forget() {
  sent_ = {};
  refresh();
}

void Panel::note_text(const Text& text) {
  if (login_text_ && session_.player() == nullptr) {
    login_text_ = text;
  }
}

void Panel::settle_login() {
  if (login_text_ && !session_.is_awaiting()) {
    Message result("Char.Login.Result");
    result.object().flag("success", session_.player() != nullptr);
    send(result.text("message", *std::exchange(login_text_, {})).finish());
  }
}

void Panel::withdraw_token() const {
  if (subscription.wants_token) {
    send(token_message("", 0));
  }
}

void Panel::update_one(const Viewpoint& view, std::size_t index) {
  const StateMessage& state = state_messages()[index];
  if (!subscription.covers(state.name)) {
    return;
  }
  Message message(state.name);
  state.write(view, message.object());
  const std::string bytes = message.finish();
  const std::size_t hash = std::hash<std::string>()(bytes);
  if (std::exchange(sent_.at(index), hash) != hash) {
    session_.write_message(bytes);
  }
}

void Panel::update_room() {
  const Player* player = session_.player();
  for (std::size_t i = 0; player != nullptr && i < kStateMessages; ++i) {
    if (state_messages()[i].name == "Room.Info") {
      update_one({session_.realm(), *player, session_.realm().stages.reader(*player)}, i);
    }
  }
}

void Panel::update_state() {
  Realm& realm = session_.realm();
  Player& player = *session_.player();
  if (subscription.wants_token && needs_token(realm, player)) {
    const std::string token = issue_token(realm, player);
    send(token_message(token, player.token_expires - realm.unix_time()));
  }
  const Reader reader = realm.stages.reader(player);
  const SteadyKey key{&reader.state.world, &reader.words,
                      player.party != nullptr ? player.party->members.size() : 0, player.role};
  const bool is_steady = std::exchange(steady_key_, key) == key;
  for (std::size_t i = 0; i < kStateMessages; ++i) {
    if (!is_steady || !state_messages()[i].is_steady) {
      update_one({realm, player, reader}, i);
    }
  }
}

void Panel::update() {
  settle_login();
  if (session_.player() != nullptr) {
    update_state();
  } else if (!std::exchange(login_offered_, true)) {
    send(Message("Char.Login.Default")
             .object()
             .array("type")
             .text({}, "password-credentials")
             .finish());
  }
  for (; pings > 0; --pings) {
    send("Core.Ping");
  }
}

}  // namespace mud
