#pragma once

#include "mud/restart/handover.h"

// A realm into a hand-over, and out of one.
namespace mud {

struct Realm;

/// Hangs up on a client whose connection cannot be handed over, and tells them how to come back.
void part_with(Session& session);

/// The games and players of a realm, all of whose games are on disk. Changes nothing.
[[nodiscard]] HandOver pack_realm(const Realm& realm);

// A new realm takes over in three steps: the players, then each client, then the games.
void restore_players(Realm& realm, const HandOver& handover, Store& store);
Session& resume_session(Realm& realm, net::Link& link, const SessionState& state);
void resume_games(Realm& realm, const HandOver& handover, SavedGames& saved);

}  // namespace mud
