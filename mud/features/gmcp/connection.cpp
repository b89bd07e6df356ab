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
#include "world/model/contains.h"
#include "world/play/hash.h"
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

/// Whether a message, which is named in ASCII, is in a module, which is named in lower case.
bool is_in_module(std::string_view message, std::string_view module) {
  return (message.size() == module.size() ||
          (message.size() > module.size() && message[module.size()] == '.')) &&
         std::equal(module.begin(), module.end(), message.begin(), [](char small, char any) {
           return small == (any >= 'A' && any <= 'Z' ? any - 'A' + 'a' : any);
         });
}

std::uint64_t hash_of_address(const void* address) { return std::hash<const void*>()(address); }

}  // namespace

void fields(auto& f, Subscription& x) {
  f("modules", x.modules)("channels", x.channels)("wants_token", x.wants_token)(
      "language", x.language)("wraps", x.wraps)("by_changes", x.by_changes);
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
  const auto has_it = std::bind_front(is_in_module, message_name);
  return has_it("core") || has_it("client") || has_it("char.login") ||
         (modules && std::any_of(modules->begin(), modules->end(), has_it));
}

bool GmcpConnection::has_pane_for(std::string_view channel) const {
  return world::contains(subscription_.channels, channel);
}

void GmcpConnection::before_input() {
  send_login_result();
  // So that a mapper sees each room of several commands in one turn.
  if (const Player* player = session_.player();
      player != nullptr && is_concerned_ && player->instance->version != written_from_.game) {
    send_if_changed(services_.instances.reader(*player), kRoomInfo);
  }
}

void GmcpConnection::on_reload() {
  services_.rooms.forget();
  written_from_ = {};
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
  const Viewpoint view{services_.worlds, services_.verbs, *session_.player(), reader,
                       services_.rooms};
  if (state.list != nullptr) {
    send_list(state.list(view), index);
    return;
  }
  Message message(state.name);
  state.write(view, message.object());
  const std::string bytes = message.finish();
  const std::size_t hash = std::hash<std::string>()(bytes);
  if (std::exchange(sent_.at(index), hash) != hash) {
    session_.send(bytes);
  }
}

void GmcpConnection::send_list(const ThingList& list, std::size_t index) {
  std::uint64_t hash = 1;
  for (std::size_t i = 0; i < list.size(); ++i) {
    hash = world::hash_of({hash, list[i].mark.id, list[i].mark.hash});
  }
  if (std::exchange(sent_.at(index), hash) == hash) {
    return;
  }
  const auto before = lists_sent_.find(index);
  const auto changes =
      before != lists_sent_.end() ? list.changes_since(before->second) : std::nullopt;
  for (const std::string& message : changes ? *changes : std::vector{list.whole_message()}) {
    session_.send(message);
  }
  if (world::contains(subscription_.by_changes,
                      list.location.empty() ? "play.things" : "char.items")) {
    lists_sent_[index] = list.marks();
  }
}

GmcpConnection::Sources GmcpConnection::sources() const {
  const Player& player = *session_.player();
  const Party* party = player.party;
  Sources now{.game = player.instance->version};
  now.rare = world::hash_of(
      {hash_of_address(player.instance->world.get()), hash_of_address(&session_.words()),
       party != nullptr ? party->members.size() : 0, static_cast<std::uint64_t>(player.role)});
  now.outside = world::hash_of({now.rare, player.id.value, player.is_guest ? 1U : 0U,
                                std::hash<std::string>()(player.name), player.instance->id.value});
  if (party != nullptr) {
    now.outside = world::hash_of({now.outside, party->leader->id.value,
                                  static_cast<std::uint64_t>(party->mode()),
                                  std::hash<std::string>()(party->code)});
    for (const Player* member : party->members) {
      now.outside = world::hash_of({now.outside, std::hash<std::string>()(member->name),
                                    static_cast<std::uint64_t>(member->presence)});
    }
  }
  return now;
}

void GmcpConnection::send_state() {
  Player& player = *session_.player();
  if (subscription_.wants_token && services_.tokens.is_due(player)) {
    const std::string token = services_.tokens.issue(player);
    session_.send(token_message(token, player.token_expires - services_.env.clock.unix_time()));
  }
  // A line of chat, or something that happens elsewhere, is no reason to write them again.
  const Sources now = sources();
  const bool is_concerned = std::exchange(is_concerned_, false);
  if (now.outside != written_from_.outside || (is_concerned && now.game != written_from_.game)) {
    const Reader reader = services_.instances.reader(player);
    const bool rare_too = std::exchange(written_from_, now).rare != now.rare;
    for (std::size_t i = 0; i < kStateMessages; ++i) {
      if (rare_too || !state_messages()[i].changes_rarely) {
        send_if_changed(reader, i);
      }
    }
  }
  send_panes();
}

void GmcpConnection::send_panes() {
  const Player& player = *session_.player();
  const std::vector<Pane>& panes = services_.panes.all();
  const std::uint64_t reader =
      world::hash_of({hash_of_address(&session_.words()), static_cast<std::uint64_t>(player.role),
                      player.is_guest ? 1U : 0U});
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
