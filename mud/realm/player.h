#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "mud/base/clock.h"
#include "mud/realm/client.h"
#include "mud/realm/preferences.h"
#include "mud/store/account.h"
#include "world/play/state.h"

namespace mud {

struct Instance;
struct Party;

/// Someone who is in a game, connected or not. Their hero is in that game, under the same id.
struct Player {
  Player(Clock& clock, std::function<void()> on_alarm) : alarm(clock, std::move(on_alarm)) {}

  // These two do nothing while the player is not connected.
  void show(const Text& text) const;
  void say(Key key, const Arguments& arguments = {}) const;

  [[nodiscard]] Text shown_name() const { return Text::literal(name).styled(Style::Player); }
  /// Without its password or preferences.
  [[nodiscard]] Account account() const { return {.id = id, .name = name, .role = role}; }
  /// Their game, as they may see it.
  [[nodiscard]] world::State state() const;
  [[nodiscard]] bool ignores(const Player& other) const;
  [[nodiscard]] bool is_invisible() const { return preferences.invisible && role == Role::Admin; }
  /// Whether they can tell that the other is there. Staff and a party see the invisible.
  [[nodiscard]] bool sees(const Player& other) const {
    return !other.is_invisible() || role != Role::Player ||
           (party != nullptr && party == other.party);
  }
  /// Whether an adventure with progress would end if they left.
  [[nodiscard]] bool holds_adventure() const;

  world::HeroId id;
  std::string name;
  bool is_guest = false;
  Role role = Role::Player;
  Preferences preferences;

  Client* client = nullptr;      ///< Null while they are not connected.
  Instance* instance = nullptr;  ///< The one game in which they are active.
  Party* party = nullptr;

  world::Presence presence = world::Presence::Present;
  Time last_active{};   ///< When they last typed a line, or else when they disconnected.
  Time held_until{};    ///< How long their place is kept while they are not connected.
  std::string network;  ///< Where they last connected from.
  Alarm alarm;          ///< When Absences next looks at them.

  world::Thing it;                     ///< What "it" means in their commands.
  std::vector<world::Thing> them;      ///< The kinds that they last named together.
  std::vector<std::string> last_line;  ///< Its commands, for `again`.
  std::string invitation;              ///< The code of the party that last invited them.
  std::set<world::HeroId> shaken_off;  ///< Those who may not follow them.
  std::string password_hash;  ///< The one that they logged in under. Empty after a restart.

  // See tokens.h. Each hash is empty if there is no such token.
  std::string token_hash;
  std::string old_token_hash;
  std::int64_t token_expires = 0;
};

}  // namespace mud
