// The Roster's rules for players who fall silent, drop or quit.
#include <algorithm>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/roster.h"
#include "mud/server/tokens.h"
#include "world/text/unicode.h"

namespace mud {

using std::chrono::seconds;
using world::Presence;

void Roster::log_out(Player& player, bool quit) {
  player.session = nullptr;
  connected_.erase(world::fold(player.name));
  log(Level::Info, player.name + (quit ? " quit" : " disconnected"));
  const Stage& stage = *player.stage;
  if ((player.is_guest && (!has_token(player) || realm_.settings.hold_minutes == 0)) ||
      (quit && stage.world->is_shared() && stage.state().fight_of(player.id) == nullptr)) {
    retire(player);
    return;
  }
  player.stage->last_logout = realm_.clock.now();
  wait_for(player, quit);
  if (player.is_guest) {
    keep_guest(player);
  }
}

void Roster::wait_for(Player& player, bool quit) {
  const Settings& settings = realm_.settings;
  const int grace = quit || !is_counted(player.presence)
                        ? 0
                        : std::min(settings.grace_seconds, settings.away_seconds);
  player.last_active = realm_.clock.now();
  player.held_until = player.last_active + std::chrono::minutes(quit ? 0 : settings.hold_minutes);
  player.alarm.set_in(seconds(grace > 0 ? grace : settings.away_seconds));
  set_presence(player, grace > 0 ? Presence::Dropped : Presence::Gone);
}

// As many may wait as may be connected. Past that, the one who has waited longest goes.
void Roster::keep_guest(Player& guest) {
  waiting_guests_.add(guest);
  if (Player* longest =
          waiting_guests_.one_too_many(realm_.settings.connections_per_address, guest.network)) {
    retire(*longest);
  }
  if (Player* longest = waiting_guests_.one_too_many(realm_.settings.connections)) {
    retire(*longest);
  }
}

void Roster::note_activity(Player& player) {
  player.last_active = realm_.clock.now();
  if (player.presence != Presence::Present) {
    set_presence(player, Presence::Present);
    player.alarm.set_in(seconds(realm_.settings.away_seconds));
  }
}

void Roster::set_presence(Player& player, Presence presence) {
  const Presence before = std::exchange(player.presence, presence);
  if (before == presence) {
    return;
  }
  if (player.party != nullptr && !(is_counted(before) && is_counted(presence))) {
    Parties::announce_presence(player);
  }
  realm_.stages.act(player, world::order::SetPresence{presence});
  if (player.party != nullptr) {
    realm_.parties.review_leader(*player.party);
  }
}

void Roster::on_alarm(Player& player) {
  const Time now = realm_.clock.now();
  const seconds away(realm_.settings.away_seconds);
  if (player.session == nullptr) {
    on_absence(player);
    return;
  }
  if (now < player.last_active + away) {
    player.alarm.set_at(player.last_active + away);
    return;
  }
  const Party* party = player.party;
  if (player.presence == Presence::Present && party != nullptr && party->members.size() > 1 &&
      party->mode() != world::PartyMode::Free) {
    player.say("presence.silent"_msg);
  }
  set_presence(player, Presence::Away);
}

void Roster::on_absence(Player& player) {
  const Time now = realm_.clock.now();
  const seconds away(realm_.settings.away_seconds);
  if (player.presence == Presence::Dropped) {
    player.alarm.set_at(player.last_active + away);
    set_presence(player, Presence::Gone);
    return;
  }
  const bool held = now < player.held_until;
  player.alarm.set_at(held ? std::min<Time>(now + away, player.held_until) : now + away);
  Stage& stage = *player.stage;
  const world::State state = stage.state();
  const bool can_go = stage.world->is_shared() && state.fight_of(player.id) == nullptr;
  const auto has_guest = [](const Party& party) {
    return std::any_of(party.members.begin(), party.members.end(),
                       [](const Player* member) { return member->is_guest; });
  };
  if (!held && (player.is_guest || can_go)) {
    retire(player);
  } else if (can_go && player.party == nullptr && state.is_playing(player.id)) {
    // Nobody is waiting for them, so their hero need not stand about.
    realm_.stages.act(player, world::order::Leave{});
  } else if (state.is_paused() && now >= stage.last_logout + away && !has_guest(*stage.party) &&
             !realm_.saver.is_behind(stage.id)) {
    put_away(realm_, stage);
  }
}

void Roster::retire(Player& player) {
  realm_.stages.act(player, world::order::Leave{player.is_guest});
  if (player.is_guest) {
    realm_.stages.forget(player.id);
    waiting_guests_.remove(player);
    missed_endings.erase(player.id);
  }
  if (player.party != nullptr) {
    realm_.parties.remove(player);
  }
  unseat(player.id);
}

}  // namespace mud
