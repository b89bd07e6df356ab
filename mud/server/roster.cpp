#include "mud/server/roster.h"

#include <algorithm>
#include <stdexcept>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/tokens.h"
#include "mud/session/playing.h"
#include "mud/session/session.h"
#include "mud/view/narration.h"
#include "mud/view/room_view.h"
#include "world/play/news.h"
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
  const bool is_anothers = account_names_.contains(std::hash<std::string>()(folded)) ||
                           waiting_guests_.find(folded) != nullptr;
  return first->first == folded || (!is_anothers && !starts_so(std::next(first))) ? first->second
                                                                                  : nullptr;
}

Player* Roster::find_named(std::string_view name) const {
  const std::string folded = world::fold(name);
  const auto found = connected_.find(folded);
  return found != connected_.end() ? found->second : waiting_guests_.find(folded);
}

void Roster::note_name(std::string_view name) {
  account_names_.insert(std::hash<std::string>()(world::fold(name)));
}

void Roster::enrol(const Account& account) {
  note_name(account.name);
  Player* player = find(account.id);
  if (player == nullptr || !player->is_guest) {
    return;
  }
  const Arguments names{{"guest", player->shown_name()}, {"name", Text::literal(account.name)}};
  waiting_guests_.remove(*player);
  player->is_guest = false;
  player->password_hash = account.password_hash;
  revoke_token(realm_, *player);
  rename(*player, account.name);
  player->say("account.registered"_msg, names);
  if (player->party != nullptr) {
    player->party->say("account.renamed"_msg, names, player);
  }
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

void Roster::log_in(Session& session, const Account& account, bool is_guest, const Return& by) {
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
  if (by.token_hash.empty()) {
    revoke_token(realm_, player);
  }
  player.token_hash.clear();
  player.old_token_hash = by.token_hash;
  player.password_hash = account.password_hash;
  const Preferences& chosen = session.preferences();
  const Preferences before = player.preferences;
  player.preferences.screen_reader =
      chosen.screen_reader ? chosen.screen_reader : before.screen_reader;
  player.preferences.language = chosen.language ? chosen.language : before.language;
  if (player.preferences != before && !is_guest) {
    realm_.accounts.set_preferences(player.id, player.preferences.to_rows(),
                                    [](Answer, const Account&) {});
  }
  player.preferences.clients_language = chosen.clients_language;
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
  if (known != nullptr && player.stage->state().is_playing(player.id)) {
    welcome_back(player);
  } else {
    if (is_guest && known == nullptr && !realm_.offline && !session.keeps_tokens() &&
        realm_.settings.hold_minutes > 0) {
      tell_token(realm_, player);
    }
    session.show(realm_.library.motd);
    note_activity(player);
    player.alarm.set_in(seconds(realm_.settings.away_seconds));
    realm_.stages.travel({&player}, realm_.stages.start());
  }
  catch_up(player);
  const std::int64_t heard = by.heard > 0 ? by.heard : player.history.confirmed;
  // The client's number may be from before a stop. Ours go on from it.
  player.history.count += heard > player.history.count ? heard : 0;
  repeat_since(player, heard);
}

void Roster::catch_up(Player& player) {
  if (player.session != nullptr && has_news(player.stage->state(), player.id)) {
    realm_.stages.act(player, world::order::CatchUp{});
  }
}

void Roster::connect(Player& player, Session& session) {
  waiting_guests_.remove(player);
  player.session = &session;
  player.network = session.network();
  session.attach(&player);
  session.replace_screens(make_playing_screen());
  connected_[world::fold(player.name)] = &player;
}

Player& Roster::restore(const Account& account, bool is_guest, const std::string& network) {
  Player& player = add(account, is_guest);
  player.network = network;
  if (is_guest) {
    waiting_guests_.add(player);
  }
  player.held_until = realm_.clock.now() + std::chrono::minutes(realm_.settings.hold_minutes);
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
  const bool led = player.party != nullptr && player.party->leader == &player;
  Session* session = std::exchange(player.session, nullptr);
  note_activity(player);
  player.session = session;
  const Reader reader = realm_.stages.reader(player);
  player.say("login.resumed"_msg);
  if (player.party != nullptr) {
    show_party_code(realm_, player);
    if (!led && player.party->leader == &player) {
      player.say("party.leads.you"_msg);
    }
  }
  player.show(describe_room(reader, reader.state.hero(player.id).room, false)
                  .add_line(describe_situation(reader)));
}

void Roster::shut_out(world::HeroId id) {
  if (Player* player = find(id)) {
    revoke_token(realm_, *player);
    if (player->session != nullptr) {
      player->session->hang_up("goodbye.password_reset"_msg, true);
    }
  }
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
  const std::string before = world::fold(std::exchange(player.name, name));
  if (connected_.erase(before) > 0) {
    connected_[world::fold(name)] = &player;
  }
  for (const auto& [id, other] : players_) {
    if (other->preferences.ignored.erase(before) > 0) {
      other->preferences.ignored.insert(world::fold(name));
      if (!other->is_guest) {
        realm_.accounts.set_preferences(id, other->preferences.to_rows(),
                                        [](Answer, const Account&) {});
      }
    }
  }
}

void Roster::keep_ending(const Player& player) {
  const Reader reader = realm_.stages.reader(player);
  missed_endings[player.id] =
      reader.words.say("login.missed"_msg, {{"title", title_of(reader.state.world)}})
          .add_line(narrate(reader, world::event::Ended{reader.state.game.progress.outcome}));
}

void Roster::look_for_news() {
  realm_.accounts.take_news([this](const std::optional<AccountNews>& news) {
    news_.set_in(kBetweenLooksForNews);
    if (news) {
      for (const AccountCommand& command : news->commands) {
        const std::int64_t age = realm_.unix_time() - command.time;
        log(Level::Info, "account command: " + command.words +
                             (age > 60 ? " (" + std::to_string(age / 60) + " minutes ago)" : ""));
        // They may have logged in with the new one already.
        if (const Player* player = find(command.account);
            player != nullptr && !command.password_hash.empty() &&
            player->password_hash != command.password_hash) {
          shut_out(command.account);
        }
      }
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
  revoke_token(realm_, *known);
  known->session != nullptr ? known->session->hang_up("goodbye.deleted"_msg, true) : retire(*known);
}

}  // namespace mud
