#pragma once

#include "mud/host/handover.h"

// How a server is put into a hand-over, and how the next one takes over from it.
namespace mud {

struct Server;

/// Hangs up on a client whose connection cannot be handed over, and tells them how to come back.
void hang_up_for_restart(Server& server, Session& session);

/// The games and players of a server, all of whose games are on disk. Changes nothing.
[[nodiscard]] HandOver pack_server(const Server& server);

// A new server takes over in three steps: the players, then each client, then the games.
void restore_players(Server& server, const HandOver& handover);
Session& resume_session(Server& server, net::Link& link, const SessionState& state);
void resume_games(Server& server, const HandOver& handover);

}  // namespace mud
