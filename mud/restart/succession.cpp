#include "mud/restart/succession.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "mud/server/player.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/tokens.h"
#include "mud/session/login.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

std::string plain(const Text& text) {
  return std::string(world::trimmed(lay_out(text, {.width = kMostWidth})));
}

}  // namespace

void part_with(Session& session) {
  Player* player = session.player();
  if (player != nullptr && player->is_guest && !session.keeps_tokens()) {
    tell_token(session.realm(), *player);
  }
  session.hang_up("token.restart"_msg, false);
}

HandOver pack_realm(const Realm& realm) {
  HandOver handover{.games = realm.stages.ids()};
  for (const auto& [id, text] : realm.roster.missed_endings) {
    handover.missed_endings[id] = plain(text);
  }
  std::unordered_map<const Said*, std::uint64_t> indexes;
  for (const Player* player : realm.roster.all()) {
    HandedPlayer& handed = handover.players.emplace_back(
        HandedPlayer{{player->id, player->name, "", player->role, player->preferences.to_rows()},
                     player->is_guest,
                     player->presence,
                     player->it,
                     player->reply_to,
                     player->invitation});
    handed.recording = player->recap.recording;
    handed.token_hash = player->token_hash;
    handed.token_expires = player->token_expires;
    handed.old_token_hash = player->old_token_hash;
    handed.heard = player->history.count;
    handed.confirmed = player->history.confirmed;
    handed.lost = player->lost;
    handed.network = player->network;
    handed.held_seconds = std::max<std::int64_t>(
        0, std::chrono::ceil<std::chrono::seconds>(player->held_until - realm.clock.now()).count());
    for (const Text& line : player->recap.lines) {
      handed.recap.push_back(plain(line));
    }
    for (const std::shared_ptr<const Said>& said : player->history.lines()) {
      const auto [entry, added] = indexes.emplace(said.get(), handover.lines.size());
      handed.history.push_back(entry->second);
      if (added) {
        handover.lines.push_back({said->channel, said->talker, said->talker_name.encoded(),
                                  said->listener_name.encoded(), said->text.str()});
      }
    }
  }
  return handover;
}

void restore_players(Realm& realm, const HandOver& handover, Store& store) {
  std::vector<std::shared_ptr<const Said>> lines;
  lines.reserve(handover.lines.size());
  for (const HandedLine& line : handover.lines) {
    lines.push_back(std::make_shared<const Said>(
        Said{line.channel, line.talker, Text::literal(line.talker_name),
             Text::literal(line.listener_name), PlayerText(line.text)}));
  }
  for (const auto& [id, text] : handover.missed_endings) {
    realm.roster.missed_endings[id] = Text::literal(text);
  }
  for (const HandedPlayer& handed : handover.players) {
    Player& player = realm.roster.restore(handed.account, handed.is_guest, handed.network);
    // A migration may have respelt the names.
    if (const std::optional<Account> stored =
            player.preferences.ignored.empty() ? std::nullopt : store.find(player.name)) {
      player.preferences.ignored = Preferences::from_rows(stored->preferences).ignored;
    }
    if (handed.held_seconds >= 0) {
      player.held_until = realm.clock.now() + std::chrono::seconds(handed.held_seconds);
    }
    player.presence = handed.presence;
    player.it = handed.it;
    player.reply_to = handed.reply_to;
    player.invitation = handed.invitation;
    player.recap.recording = handed.recording;
    player.token_hash = handed.token_hash;
    player.token_expires = handed.token_expires;
    for (const std::string& line : handed.recap) {
      player.recap.lines.push_back(Text::literal(line));
    }
    for (const std::uint64_t index : handed.history) {
      player.history.add(lines.at(index));
    }
    player.history.count = handed.heard;
    player.history.confirmed = handed.confirmed;
    player.old_token_hash = handed.old_token_hash;
    player.lost = handed.lost;
  }
}

Session& resume_session(Realm& realm, net::Link& link, const SessionState& state) {
  Session& session = realm.sessions.add(link);
  if (Player* player = realm.roster.find(state.player)) {
    realm.roster.connect(*player, session);
  } else {
    session.replace_screens(make_login_screen());
  }
  session.resume(state);
  return session;
}

void resume_games(Realm& realm, const HandOver& handover, SavedGames& saved) {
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
    running.contains(game.id) ? carry_on(realm, game) : revive(realm, game);
  }
  for (Player* player : realm.roster.all()) {
    // Their game has been set aside; or they are only being waited for, and their hero has left.
    if (player->stage == nullptr) {
      Stage& start = realm.stages.start();
      if (player->session == nullptr && start.game.heroes.contains(player->id)) {
        player->stage = &start;
      } else {
        realm.stages.travel({player}, start);
      }
    }
    if (player->is_guest && player->session != nullptr && !has_token(*player) &&
        !player->session->keeps_tokens() && realm.settings.hold_minutes > 0) {
      tell_token(realm, *player);
    }
    // Their grace starts again; or their connection has failed at the last moment.
    if (player->session == nullptr && player->presence != world::Presence::Gone) {
      realm.roster.wait_for(*player, false);
    }
  }
}

}  // namespace mud
