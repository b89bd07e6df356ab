#include "mud/realm/logins.h"

#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/absences.h"
#include "mud/realm/accounts.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/tokens.h"
#include "mud/view/library.h"
#include "mud/view/room_view.h"
#include "world/text/unicode.h"

namespace mud {

void Logins::log_in(Client& client, const Preferences& chosen, const Account& account,
                    bool is_guest, const TokenLogin& by) {
  // The name may have been deleted and made anew while its old owner was still connected.
  const auto namesake = players_.connected().find(world::fold(account.name));
  if (namesake != players_.connected().end() && namesake->second->id != account.id) {
    erase_account(namesake->second->id);
  }
  Player* known = players_.find(account.id);
  Player& player = known != nullptr ? *known : players_.add(account, is_guest);
  if (player.client != nullptr) {
    player.client->attach(nullptr);
    player.client->hang_up("goodbye.replaced"_msg, true);
  }
  if (by.token_hash.empty()) {
    tokens_.revoke(player);
  }
  player.token_hash.clear();
  player.old_token_hash = by.token_hash;
  player.password_hash = account.password_hash;
  adopt_preferences(player, chosen);
  players_.set_role(player, account.role);
  players_.connect(player, client);
  if (!env_.offline) {
    log(Level::Info, player.name + " logged in from " + client.address());
  }
  if (!is_guest) {
    accounts_.note_visit(player.id, client.address());
  }

  if (const auto notice = players_.login_notices.extract(player.id)) {
    client.show(notice.mapped());
  }
  if (known != nullptr && player.instance->state().is_playing(player.id)) {
    welcome_back(player);
  } else {
    if (known == nullptr) {
      tokens_.offer_to_guest(player);
    }
    client.show(library_.motd);
    absences_.note_activity(player);
    player.alarm.set_in(std::chrono::seconds(env_.settings.away_seconds));
    instances_.travel({&player}, instances_.start());
  }
  instances_.catch_up(player);
  on_logged_in.notify(player, by);
}

void Logins::adopt_preferences(Player& player, const Preferences& chosen) {
  const Preferences before = player.preferences;
  player.preferences.screen_reader =
      chosen.screen_reader ? chosen.screen_reader : before.screen_reader;
  player.preferences.language = chosen.language ? chosen.language : before.language;
  if (player.preferences != before && !player.is_guest) {
    accounts_.set_preferences(player.id, player.preferences.to_rows());
  }
  player.preferences.clients_language = chosen.clients_language;
}

void Logins::welcome_back(Player& player) {
  // Unseen, or "Your turn." would come before the picture as well as in it.
  const bool led = player.party != nullptr && player.party->leader == &player;
  Client* client = std::exchange(player.client, nullptr);
  absences_.note_activity(player);
  player.client = client;
  const Reader reader = instances_.reader(player);
  player.say("login.resumed"_msg);
  if (player.party != nullptr) {
    show_party_code(env_, player);
    if (!led && player.party->leader == &player) {
      player.say("party.leads.you"_msg);
    }
  }
  player.show(describe_room(reader, reader.state.hero(player.id).room, false)
                  .add_line(describe_situation(reader)));
}

void Logins::note_new_account(const Account& account) {
  players_.note_name(account.name);
  Player* player = players_.find(account.id);
  if (player == nullptr || !player->is_guest) {
    return;
  }
  const Arguments names{{"guest", player->shown_name()}, {"name", Text::literal(account.name)}};
  players_.waiting_guests.remove(*player);
  player->is_guest = false;
  player->password_hash = account.password_hash;
  tokens_.revoke(*player);
  note_rename(player->id, std::string(player->name), account.name);
  player->say("account.registered"_msg, names);
  if (player->party != nullptr) {
    player->party->say("account.renamed"_msg, names, player);
  }
}

void Logins::note_rename(world::HeroId id, const std::string& before, const std::string& name) {
  players_.note_name(name);
  if (Player* player = players_.find(id)) {
    players_.rename(*player, name);
  }
  on_renamed.notify(before, name);
  on_account_changed.notify(id);
  for (Player* other : players_.all()) {
    if (other->preferences.ignored.erase(world::fold(before)) > 0) {
      other->preferences.ignored.insert(world::fold(name));
      if (!other->is_guest) {
        accounts_.set_preferences(other->id, other->preferences.to_rows());
      }
    }
  }
}

void Logins::shut_out(world::HeroId id) {
  if (Player* player = players_.find(id)) {
    tokens_.revoke(*player);
    if (player->client != nullptr) {
      player->client->hang_up("goodbye.password_reset"_msg, true);
    }
  }
}

void Logins::make_way_for_restored(world::HeroId id) {
  const auto clear_away = [this, id] {
    if (const Player* player = players_.find_connected(id)) {
      player->client->hang_up("goodbye.restored"_msg, true);
    }
    if (Player* player = players_.find(id);
        player != nullptr && player->instance->world->is_shared()) {
      absences_.retire(*player);
    }
    return players_.find(id);
  };
  const Player* adventurer = clear_away();
  if (adventurer == nullptr) {
    return;
  }
  // They keep their place in the adventure, so all else is read in round them.
  accounts_.find(adventurer->name, [this, id](const Result<AccountAnswer>& found) {
    if (Player* player = players_.find(id); player != nullptr && found.value.yes) {
      player->preferences = Preferences::from_rows(found.value.account.preferences);
    }
  });
  loader_.load_player(id, [clear_away](const Result<bool>& /*loaded*/) { clear_away(); });
}

void Logins::erase_account(world::HeroId id) {
  on_account_changed.notify(id);
  players_.login_notices.erase(id);
  if (Player* known = players_.find(id)) {
    // With no account they are a guest, and go as one does.
    known->is_guest = true;
    tokens_.revoke(*known);
    known->client != nullptr ? known->client->hang_up("goodbye.deleted"_msg, true)
                             : absences_.retire(*known);
  } else {
    instances_.erase_hero(id);
  }
  loader_.erase_from_adventures(id);
}

}  // namespace mud
