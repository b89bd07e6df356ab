#include "mud/features/gmcp/connection.h"

#include <algorithm>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/panes.h"
#include "mud/realm/parties.h"
#include "mud/realm/player.h"
#include "mud/realm/tokens.h"
#include "mud/session/session.h"
#include "world/analysis/moves.h"
#include "world/model/contains.h"
#include "world/save/codec.h"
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

void fields(auto& f, Subscription& x) {
  f("modules", x.modules)("channels", x.channels)("wants_token", x.wants_token)(
      "language", x.language)("wraps", x.wraps);
}

GmcpConnection::GmcpConnection(const Gmcp::Services& services, Session& session,
                               const world::RawJson* saved)
    : services_(services), session_(session) {
  if (saved != nullptr) {
    subscription_ = world::from_json<Subscription>(*saved);
    session.preferences().clients_language = subscription_.language;
  }
  if (!subscription_.modules) {
    // Map and Play cost more to write, so a client gets them only by listing them.
    subscription_.modules = {"char", "comm", "fight", "game", "party", "room"};
  }
}

world::RawJson GmcpConnection::save() const { return {world::to_json(subscription_)}; }

bool GmcpConnection::wants(std::string_view message_name) const {
  const auto& modules = subscription_.modules;
  const std::string folded = world::fold(message_name) + ".";
  return folded.starts_with("core.") || folded.starts_with("char.login.") ||
         (modules && std::any_of(modules->begin(), modules->end(), [&](const std::string& module) {
            return folded.starts_with(module) && folded[module.size()] == '.';
          }));
}

bool GmcpConnection::has_pane_for(std::string_view channel) const {
  return world::contains(subscription_.channels, channel);
}

void GmcpConnection::before_input() {
  send_login_result();
  // So that a mapper sees each room of several commands in one turn.
  const Player* player = session_.player();
  for (std::size_t i = 0; player != nullptr && i < kStateMessages; ++i) {
    if (state_messages()[i].name == "Room.Info") {
      send_if_changed(services_.instances.reader(*player), i);
    }
  }
}

void GmcpConnection::on_hang_up(const Text& goodbye, bool quit) {
  send_login_result();
  if (quit) {
    withdraw_token();
  }
  session_.send(Message("Core.Goodbye").text({}, goodbye).finish());
}

void GmcpConnection::on_text(const Text& text) {
  if (login_text_ && session_.player() == nullptr) {
    login_text_ = text;
  }
}

void GmcpConnection::send_login_result() {
  if (login_text_ && !session_.is_suspended()) {
    Message result("Char.Login.Result");
    result.object().flag("success", session_.player() != nullptr);
    session_.send(result.text("message", *std::exchange(login_text_, {})).finish());
  }
}

void GmcpConnection::withdraw_token() const {
  if (subscription_.wants_token) {
    session_.send(token_message("", 0));
  }
}

void GmcpConnection::send_if_changed(const Reader& reader, std::size_t index) {
  const StateMessage& state = state_messages()[index];
  if (!wants(state.name)) {
    return;
  }
  Message message(state.name);
  state.write({services_.worlds, services_.verbs, *session_.player(), reader}, message.object());
  const std::string bytes = message.finish();
  const std::size_t hash = std::hash<std::string>()(bytes);
  if (std::exchange(sent_.at(index), hash) != hash) {
    session_.send(bytes);
  }
}

void GmcpConnection::send_state() {
  Player& player = *session_.player();
  if (subscription_.wants_token && services_.tokens.is_due(player)) {
    const std::string token = services_.tokens.issue(player);
    session_.send(token_message(token, player.token_expires - services_.env.clock.unix_time()));
  }
  const Reader reader = services_.instances.reader(player);
  const RareKey key{&reader.state.world, &reader.words,
                    player.party != nullptr ? player.party->members.size() : 0, player.role};
  const bool same_key = std::exchange(rare_key_, key) == key;
  for (std::size_t i = 0; i < kStateMessages; ++i) {
    if (!same_key || !state_messages()[i].changes_rarely) {
      send_if_changed(reader, i);
    }
  }
  send_panes();
}

void GmcpConnection::send_panes() {
  const Player& player = *session_.player();
  const std::vector<Pane>& panes = services_.panes.all();
  const std::uint64_t reader =
      world::hash_of({std::hash<const void*>()(&session_.words()),
                      static_cast<std::uint64_t>(player.role), player.is_guest ? 1U : 0U});
  panes_sent_.resize(panes.size());
  for (std::size_t i = 0; i < panes.size(); ++i) {
    const Pane& pane = panes[i];
    if (!wants(pane.name)) {
      continue;
    }
    const std::uint64_t digest = world::hash_of({reader, pane.digest ? pane.digest(player) : 0});
    if (std::exchange(panes_sent_[i], digest) != digest) {
      pane.send(player);
    }
  }
}

void GmcpConnection::on_end_of_turn() {
  send_login_result();
  if (session_.player() != nullptr) {
    send_state();
  } else if (!std::exchange(login_offered_, true)) {
    session_.send(Message("Char.Login.Default")
                      .object()
                      .array("type")
                      .text({}, "password-credentials")
                      .finish());
  }
  for (; pings_ > 0; --pings_) {
    session_.send("Core.Ping");
  }
}

}  // namespace mud
