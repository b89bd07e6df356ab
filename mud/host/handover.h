#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mud/session/session.h"
#include "mud/store/saved_games.h"
#include "net/telnet_connection.h"

namespace mud {

/// Raise it when an older binary could not read what this one writes. A member that a hand-over
/// lacks keeps its default, and one that is unknown is skipped, so adding one needs no new version.
inline constexpr int kHandOverVersion = 2;

/// These numbers are in hand-overs.
enum class Endpoint : std::uint8_t { Telnet = 0, Tls = 1, Web = 2, Metrics = 3, Ssh = 4 };

struct HandedListener {
  int descriptor = -1;
  std::string setting;  ///< Its address in the settings; empty if the service manager made it.
  Endpoint endpoint = Endpoint::Telnet;
};

struct HandedPlayer {
  Account account;  ///< With no password.
  bool is_guest = false;
  world::Presence presence = world::Presence::Present;
  world::Thing it;

  std::string invitation;

  std::string token_hash;
  std::int64_t token_expires = 0;
  std::string old_token_hash;

  std::set<world::HeroId> shaken_off;
  std::string network;
  std::int64_t held_seconds = -1;  ///< For which their place is still kept; -1 if not known.
};

struct HandedClient {
  net::ConnectionState connection;
  SessionState session;
};

/// What a server tells the binary that takes its place. The games themselves are in the store.
struct HandOver {
  int version = kHandOverVersion;
  int lock = -1;
  std::vector<HandedListener> listeners;
  std::vector<GameId> games;
  std::map<world::HeroId, std::string> login_notices;

  std::vector<HandedPlayer> players;
  std::vector<HandedClient> clients;
  std::map<std::string, std::vector<world::RawJson>> features;  ///< What each saved, by its name.
};

/// Lines of JSON: the first has all but the players, clients and features' records, which have one
/// each.
[[nodiscard]] std::string encode(const HandOver& handover);
/// Throws std::runtime_error.
[[nodiscard]] HandOver decode_handover(std::string_view text);
/// Throws std::runtime_error unless this binary reads that version.
void require_handover_version(const std::string& version);

}  // namespace mud
