#include "mud/server/roster.h"

#include <algorithm>
#include <stdexcept>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/tokens.h"
#include "mud/session/playing.h"
#include "mud/session/session.h"
#include "mud/view/narration.h"
#include "mud/view/room_view.h"
#include "world/text/unicode.h"

namespace mud {

using std::chrono::seconds;
using world::Presence;

namespace {

constexpr seconds kBetweenLooksForNews{2};

}  // namespace

Roster::Roster(Realm& realm) : realm_(realm), news_(realm.clock, [this] { look_for_news(); }) {
  news_.set_in(kBetweenLooksForNews);
}

Player* Roster::find(world::HeroId id) const {
  Player*& likely = at_hand_[id.value % kAtHand];
  if (likely != nullptr && likely->id == id) {
    return likely;
  }
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : likely = found->second.get();
}

void Roster::unseat(world::HeroId id) {
  at_hand_[id.value % kAtHand] = nullptr;
  players_.erase(id);
}

Player* Roster::find_connected(std::string_view name) const {
  const std::string folded = world::fold(name);
  const auto starts_so = [&](auto at) {
    return at != connected_.end() && at->first.starts_with(folded);
  };
  const auto first = connected_.lower_bound(folded);
  if (folded.empty() || !starts_so(first)) {
    return nullptr;
  }
  return first->first == folded || !starts_so(std::next(first)) ? first->second : nullptr;
}

std::string_view Roster::name_of(world::HeroId id) const {
  const Player* player = find(id);
  return player != nullptr ? player->name : throw std::out_of_range("a hero has no player");
}

Player& Roster::add(const Account& account, bool is_guest) {
  at_hand_[account.id.value % kAtHand] = nullptr;
  auto& player = players_[account.id];
  player = std::make_unique<Player>(realm_.clock, [this, id = account.id] { on_alarm(*find(id)); });
  player->id = account.id;
  player->name = account.name;
  player->is_guest = is_guest;
  player->preferences = Preferences::from_rows(account.preferences);
  return *player;
}

void Roster::log_in(Session& session, const Account& account, bool is_guest) {
  // The name may have been deleted and made anew while its old owner was still connected.
  const auto namesake = connected_.find(world::fold(account.name));
  if (namesake != connected_.end() && namesake->second->id != account.id) {
    erase_account(namesake->second->id);
  }
  Player* known = find(account.id);
  Player& player = known != nullptr ? *known : add(account, is_guest);
  if (player.session != nullptr) {
    player.session->attach(nullptr);
    player.session->hang_up("goodbye.replaced"_msg, true);
  }
  revoke_token(realm_, player);
  const Preferences& chosen = session.preferences();
  const Preferences before = player.preferences;
  player.preferences.screen_reader =
      chosen.screen_reader ? chosen.screen_reader : before.screen_reader;
  player.preferences.language = chosen.language ? chosen.language : before.language;
  if (player.preferences != before && !is_guest) {
    realm_.accounts.set_preferences(player.id, player.preferences.to_rows(),
                                    [](Answer, const Account&) {});
  }
  player.role = account.role;
  if (player.role != Role::Player) {
    staff_[player.id] = player.role;
  }
  connect(player, session);
  if (!realm_.offline) {
    log(Level::Info, player.name + " logged in from " + session.address());
  }
  if (!is_guest) {
    const auto note = [id = player.id, visit = Visit{session.address(), realm_.unix_time()}](
                          Store& store, Account&) {
      Records(store).note_visit(id, visit);
      return true;
    };
    realm_.accounts.with_store(note, [](Answer, const Account&) {});
  }

  if (const auto missed = missed_endings.extract(player.id)) {
    session.show(missed.mapped());
  }
  if (known != nullptr) {
    welcome_back(player);
    return;
  }
  session.show(realm_.library.motd);
  note_activity(player);
  player.alarm.set_in(seconds(realm_.settings.away_seconds));
  realm_.stages.travel({&player}, realm_.stages.start());
}

void Roster::connect(Player& player, Session& session) {
  player.session = &session;
  session.attach(&player);
  session.replace_screens(make_playing_screen());
  connected_[world::fold(player.name)] = &player;
  waiting_guests_.erase(world::fold(player.name));
}

Player& Roster::restore(const Account& account, bool is_guest) {
  Player& player = add(account, is_guest);
  if (is_guest) {
    waiting_guests_.insert(world::fold(player.name));
  }
  player.role = account.role;
  if (player.role != Role::Player) {
    staff_[player.id] = player.role;
  }
  player.last_active = realm_.clock.now();
  player.alarm.set_in(seconds(realm_.settings.away_seconds));
  return player;
}

std::vector<Player*> Roster::all() const {
  std::vector<Player*> found;
  found.reserve(players_.size());
  for (const auto& [id, player] : players_) {
    found.push_back(player.get());
  }
  return found;
}

void Roster::tell_staff(Role least, Key key, const Arguments& arguments) const {
  for (const auto& [name, player] : connected_) {
    if (player->role >= least) {
      player->say(key, arguments);
    }
  }
}

void Roster::welcome_back(Player& player) {
  // Unseen, or "Your turn." would come before the picture as well as in it.
  Session* session = std::exchange(player.session, nullptr);
  note_activity(player);
  player.session = session;
  const Reader reader = realm_.stages.reader(player);
  player.say("login.resumed"_msg);
  if (player.party != nullptr) {
    show_party_code(realm_, player);
  }
  player.show(describe_room(reader, reader.state.hero(player.id).room, false)
                  .add_line(describe_situation(reader)));
}

void Roster::log_out(Player& player, bool quit) {
  player.session = nullptr;
  connected_.erase(world::fold(player.name));
  log(Level::Info, player.name + (quit ? " quit" : " disconnected"));
  const Stage& stage = *player.stage;
  if ((player.is_guest && player.token_hash.empty()) ||
      (quit && stage.world->is_shared() && stage.state().fight_of(player.id) == nullptr)) {
    retire(player);
    return;
  }
  if (player.is_guest) {
    waiting_guests_.insert(world::fold(player.name));
  }
  player.stage->last_logout = realm_.clock.now();
  set_presence(player, Presence::Gone);
  player.alarm.set_in(seconds(realm_.settings.away_seconds));
}

void Roster::seat(const Account& account, Stage& stage) {
  if (find(account.id) != nullptr) {
    // Only a store that has been tampered with has one hero at play in two games.
    realm_.stages.apply(stage, world::action::Act{account.id, world::order::Leave{}});
    return;
  }
  Player& player = restore(account, false);
  player.stage = &stage;
  player.presence = Presence::Gone;
}

void Roster::rename(Player& player, const std::string& name) {
  connected_.erase(world::fold(player.name));
  player.name = name;
  connected_[world::fold(name)] = &player;
}

void Roster::keep_ending(const Player& player) {
  const Reader reader = realm_.stages.reader(player);
  missed_endings[player.id] =
      reader.words.say("login.missed"_msg, {{"title", title_of(reader.state.world)}})
          .add_line(narrate(reader, world::event::Ended{reader.state.game.progress.outcome}));
}

void Roster::note_activity(Player& player) {
  player.last_active = realm_.clock.now();
  if (player.presence != Presence::Present) {
    set_presence(player, Presence::Present);
    player.alarm.set_in(seconds(realm_.settings.away_seconds));
  }
}

void Roster::set_presence(Player& player, Presence presence) {
  if (std::exchange(player.presence, presence) == presence) {
    return;
  }
  if (player.party != nullptr) {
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
  if (player.session != nullptr) {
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
    return;
  }
  Stage& stage = *player.stage;
  const world::State state = stage.state();
  const auto has_guest = [](const Party& party) {
    return std::any_of(party.members.begin(), party.members.end(),
                       [](const Player* member) { return member->is_guest; });
  };
  if (player.is_guest || (stage.world->is_shared() && state.fight_of(player.id) == nullptr)) {
    retire(player);
  } else if (state.is_paused() && now >= stage.last_logout + away && !has_guest(*stage.party) &&
             !realm_.saver.is_behind(stage.id)) {
    put_away(realm_, stage);
  } else {
    player.alarm.set_in(away);
  }
}

void Roster::retire(Player& player) {
  realm_.stages.act(player, world::order::Leave{player.is_guest});
  if (player.is_guest) {
    realm_.stages.forget(player.id);
    waiting_guests_.erase(world::fold(player.name));
    missed_endings.erase(player.id);
  }
  if (player.party != nullptr) {
    realm_.parties.remove(player);
  }
  unseat(player.id);
}

void Roster::look_for_news() {
  realm_.accounts.take_news([this](const std::optional<AccountNews>& news) {
    news_.set_in(kBetweenLooksForNews);
    if (news) {
      take_roles(news->staff);
      for (const world::HeroId id : news->deleted) {
        erase_account(id);
      }
    }
  });
}

void Roster::take_roles(const std::map<world::HeroId, Role>& staff) {
  std::map<world::HeroId, Role> roles = staff;
  for (const auto& [id, before] : std::exchange(staff_, staff)) {
    roles.emplace(id, Role::Player);
  }
  for (const auto& [id, role] : roles) {
    if (Player* player = find(id); player != nullptr && std::exchange(player->role, role) != role) {
      player->say("staff.role"_msg, {{"role", Text::literal(mud::name_of(role))}});
    }
  }
}

void Roster::erase_account(world::HeroId id) {
  missed_endings.erase(id);
  Player* known = find(id);
  if (known == nullptr) {
    realm_.stages.forget(id);
    return;
  }
  // With no account they are a guest, and go as one does.
  known->is_guest = true;
  known->session != nullptr ? known->session->hang_up("goodbye.deleted"_msg, true) : retire(*known);
}

}  // namespace mud
