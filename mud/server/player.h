#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "mud/server/chat.h"
#include "mud/server/clock.h"
#include "mud/server/recap.h"
#include "mud/session/preferences.h"
#include "mud/store/account.h"
#include "mud/view/catalogue.h"
#include "world/play/action.h"

namespace mud {

class Session;
struct Party;

struct Stage;

/// Someone who is in a game, connected or not.
struct Player {
  Player(Clock& clock, std::function<void()> on_alarm) : alarm(clock, std::move(on_alarm)) {}

  // These two reach the player if they are connected.
  void show(const Text& text) const;
  void say(Key key, const Arguments& arguments = {}) const;
  [[nodiscard]] Text shown_name() const { return Text::literal(name).styled(Style::Player); }
  [[nodiscard]] bool ignores(const Player& other) const;
  /// Whether an adventure with progress would end if they left.
  [[nodiscard]] bool holds_adventure() const;

  world::HeroId id;
  std::string name;
  bool is_guest = false;
  Role role = Role::Player;
  Preferences preferences;

  Session* session = nullptr;
  Stage* stage = nullptr;  ///< The one game in which they are active.
  Party* party = nullptr;

  world::Presence presence = world::Presence::Present;
  Time last_active{};   ///< Or, while they are not connected, when they were last.
  Time held_until{};    ///< While they are not connected.
  std::string network;  ///< That they last came from.
  Alarm alarm;          ///< For going away while connected, and for being retired while not.

  world::Thing it;  ///< What "it" means.
  world::HeroId reply_to;
  Recap recap;
  std::optional<Time> last_bug;
  std::string invitation;        ///< The code of the party that last invited them.
  std::set<world::HeroId> lost;  ///< Those who may not follow them.
  std::string password_hash;     ///< That they logged in under. Empty after a restart.
  // See tokens.h. Each is empty if there is none.
  std::string token_hash;
  std::string old_token_hash;
  std::int64_t token_expires = 0;
  History history;
};

}  // namespace mud
