#include "mud/realm/absences.h"

#include <algorithm>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/access.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/realm/tokens.h"

namespace mud {

using std::chrono::seconds;
using world::Presence;

Absences::Absences(Environment& env, const Access& access, Players& players, Instances& instances,
                   Parties& parties, const Saver& saver, Tokens& tokens)
    : env_(env),
      access_(access),
      players_(players),
      instances_(instances),
      parties_(parties),
      saver_(saver),
      tokens_(tokens) {
  players.on_alarm.add([this](Player& player) { on_alarm(player); });
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    note_taking_part(instance, event.what);
  });
}

void Absences::log_out(Player& player, bool quit) {
  if (quit && has_token(player)) {
    tokens_.revoke(player);
  }
  players_.disconnect(player);
  log(Level::Info, player.name + (quit ? " quit" : " disconnected"));
  const Instance& instance = *player.instance;
  if ((player.is_guest && (!has_token(player) || env_.settings.hold_minutes == 0)) ||
      (quit && instance.world->is_shared() && instance.state().fight_of(player.id) == nullptr)) {
    retire(player);
    return;
  }
  player.instance->last_logout = env_.clock.now();
  wait_for(player, quit);
  if (player.is_guest) {
    keep_guest(player);
  }
}

void Absences::wait_for(Player& player, bool quit) {
  const Settings& settings = env_.settings;
  const int grace = quit || !is_waited_for(player.presence)
                        ? 0
                        : std::min(settings.grace_seconds, settings.away_seconds);
  player.last_active = env_.clock.now();
  player.held_until = player.last_active + std::chrono::minutes(quit ? 0 : settings.hold_minutes);
  player.alarm.set_in(seconds(grace > 0 ? grace : settings.away_seconds));
  set_presence(player, grace > 0 ? Presence::Dropped : Presence::Gone);
}

// As many may wait as may be connected. Past that, the one who has waited longest goes.
void Absences::keep_guest(Player& guest) {
  players_.waiting_guests.add(guest);
  if (Player* longest = players_.waiting_guests.one_too_many(env_.settings.connections_per_address,
                                                             guest.network)) {
    retire(*longest);
  }
  if (Player* longest = players_.waiting_guests.one_too_many(env_.settings.connections)) {
    retire(*longest);
  }
}

void Absences::note_activity(Player& player) {
  player.last_active = env_.clock.now();
  if (player.presence != Presence::Present &&
      (player.client == nullptr ||
       access_.acting.refusal(player.client->words(), player).empty())) {
    set_presence(player, Presence::Present);
    player.alarm.set_in(seconds(env_.settings.away_seconds));
  }
}

void Absences::set_presence(Player& player, Presence presence) {
  const Presence before = std::exchange(player.presence, presence);
  if (before == presence) {
    return;
  }
  if (player.party != nullptr && !(is_waited_for(before) && is_waited_for(presence))) {
    Parties::announce_presence(player);
  }
  instances_.act(player, world::order::SetPresence{presence});
  if (player.party != nullptr) {
    parties_.review_leader(*player.party);
  }
}

void Absences::on_alarm(Player& player) {
  const Time now = env_.clock.now();
  const seconds away(env_.settings.away_seconds);
  if (player.client == nullptr) {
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

void Absences::on_absence(Player& player) {
  const Time now = env_.clock.now();
  const seconds away(env_.settings.away_seconds);
  if (player.presence == Presence::Dropped) {
    player.alarm.set_at(player.last_active + away);
    set_presence(player, Presence::Gone);
    return;
  }
  const bool held = now < player.held_until;
  player.alarm.set_at(held ? std::min<Time>(now + away, player.held_until) : now + away);
  Instance& instance = *player.instance;
  const world::State state = instance.state();
  const bool can_go = instance.world->is_shared() && state.fight_of(player.id) == nullptr;
  const auto has_guest = [](const Party& party) {
    return std::any_of(party.members.begin(), party.members.end(),
                       [](const Player* member) { return member->is_guest; });
  };
  if (!held && (player.is_guest || can_go)) {
    retire(player);
  } else if (can_go && player.party == nullptr && state.is_playing(player.id)) {
    // Nobody is waiting for them, so their hero need not stand about.
    instances_.act(player, world::order::Leave{});
  } else if (state.is_paused() && now >= instance.last_logout + away &&
             !has_guest(*instance.party) && !saver_.is_behind(instance.id)) {
    unload(instance);
  }
}

void Absences::retire(Player& player) {
  instances_.act(player, world::order::Leave{player.is_guest});
  if (player.is_guest) {
    instances_.erase_hero(player.id);
    players_.waiting_guests.remove(player);
    players_.login_notices.erase(player.id);
  }
  if (player.party != nullptr) {
    parties_.remove(player);
  }
  players_.remove(player.id);
}

// Someone who has chosen to follow, or to have their turns played, is playing without typing.
void Absences::note_taking_part(const Instance& instance, const world::event::Any& event) {
  const world::State state = instance.state();
  const auto note = [&](world::HeroId id) {
    if (Player* player = instances_.watching(instance, id);
        player != nullptr && player->presence == world::Presence::Present) {
      player->last_active = env_.clock.now();
    }
  };
  if (const auto* moved = std::get_if<world::event::Moved>(&event)) {
    for (const world::HeroId id : moved->heroes) {
      if (state.is_playing(id) && state.party_mode(id) != world::PartyMode::Vote) {
        note(id);
      }
    }
  } else if (const auto* blow = std::get_if<world::event::Struck>(&event)) {
    for (const world::Thing& who : {blow->attacker, blow->target}) {
      if (const auto* id = std::get_if<world::HeroId>(&who);
          id != nullptr && state.is_playing(*id) &&
          (state.hero(*id).automatic || state.world.round_seconds > 0)) {
        note(*id);
      }
    }
  }
}

void Absences::unload(const Instance& instance) {
  for (const Player* member : instance.party->members) {
    players_.remove(member->id);
  }
  parties_.discard(*instance.party);
  instances_.unload(instance);
}

}  // namespace mud
