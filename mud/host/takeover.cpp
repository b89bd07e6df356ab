#include "mud/host/takeover.h"

#include <algorithm>
#include <set>

#include "mud/host/server.h"
#include "mud/store/store.h"
#include "mud/view/layout.h"

namespace mud {

void hang_up_for_restart(Server& server, Session& session) {
  if (Player* player = session.player()) {
    server.tokens.offer_to_guest(*player);
  }
  session.hang_up("token.restart"_msg, false);
}

HandOver pack_server(const Server& server) {
  HandOver handover{.games = server.instances.ids()};
  for (const auto& [id, text] : server.players.login_notices) {
    handover.login_notices[id] = without_markup(text);
  }
  for (const Player* player : server.players.all()) {
    const auto held =
        std::chrono::ceil<std::chrono::seconds>(player->held_until - server.env.clock.now());
    handover.players.push_back(
        {.account = {player->id, player->name, "", player->role, player->preferences.to_rows()},
         .is_guest = player->is_guest,
         .presence = player->presence,
         .it = player->it,
         .invitation = player->invitation,
         .token_hash = player->token_hash,
         .token_expires = player->token_expires,
         .old_token_hash = player->old_token_hash,
         .shaken_off = player->shaken_off,
         .network = player->network,
         .held_seconds = std::max<std::int64_t>(0, held.count())});
  }
  for (const auto& [name, feature] : server.features) {
    handover.features[std::string(name)] = feature->save();
  }
  return handover;
}

void restore_players(Server& server, const HandOver& handover) {
  for (const auto& [id, text] : handover.login_notices) {
    server.players.login_notices[id] = Text::literal(text);
  }
  for (const HandedPlayer& handed : handover.players) {
    Player& player = server.players.add(handed.account, handed.is_guest, handed.network);
    // A migration may have respelt the names.
    if (const std::optional<Account> stored = player.preferences.ignored.empty()
                                                  ? std::nullopt
                                                  : server.storage.blocking().find(player.name)) {
      player.preferences.ignored = Preferences::from_rows(stored->preferences).ignored;
    }
    if (handed.held_seconds >= 0) {
      player.held_until = server.env.clock.now() + std::chrono::seconds(handed.held_seconds);
    }
    player.presence = handed.presence;
    player.it = handed.it;
    player.invitation = handed.invitation;
    player.token_hash = handed.token_hash;
    player.token_expires = handed.token_expires;
    player.old_token_hash = handed.old_token_hash;
    player.shaken_off = handed.shaken_off;
    server.loader.read_player_now(player.id);
  }
  for (const auto& [name, records] : handover.features) {
    if (const auto feature = server.features.find(name); feature != server.features.end()) {
      feature->second->restore(records);
    }
  }
}

Session& resume_session(Server& server, net::Link& link, const SessionState& state) {
  Session& session = server.sessions.add(link);
  if (Player* player = server.players.find(state.player)) {
    server.players.connect(*player, session);
  }
  session.restore(state);
  return session;
}

void resume_games(Server& server, const HandOver& handover) {
  SavedGames saved(server.storage.blocking());
  // All are read before any runs, which can give the disk's worker a job. The shared worlds go
  // first: an adventure that ends as it opens sends its party to one.
  std::vector<SavedGame> games = saved.shared_games();
  const std::set<GameId> running(handover.games.begin(), handover.games.end());
  for (const GameId id : running) {
    if (SavedGame game = saved.game(id); !game.shared) {
      games.push_back(std::move(game));
    }
  }
  for (const SavedGame& game : games) {
    running.contains(game.id) ? server.loader.resume(game) : server.loader.load(game);
  }
  for (Player* player : server.players.all()) {
    // Their game has been set aside; or they are only being waited for, and their hero has left.
    if (player->instance == nullptr) {
      Instance& start = server.instances.start();
      if (player->client == nullptr && start.game.heroes.contains(player->id)) {
        player->instance = &start;
      } else {
        server.instances.travel({player}, start);
      }
    }
    if (!has_token(*player)) {
      server.tokens.offer_to_guest(*player);
    }
    // Their grace starts again; or their connection has failed at the last moment.
    if (player->client == nullptr && player->presence != world::Presence::Gone) {
      server.absences.wait_for(*player, false);
    }
  }
}

}  // namespace mud
