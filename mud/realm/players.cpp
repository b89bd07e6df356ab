#include "mud/realm/players.h"

#include <stdexcept>
#include <utility>

#include "mud/base/environment.h"
#include "world/text/unicode.h"

namespace mud {

Player* Players::find(world::HeroId id) const {
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : found->second.get();
}

Player* Players::find_connected(std::string_view name, const Player* seeker) const {
  const std::string folded = world::fold(name);
  Player* found = nullptr;
  for (auto at = connected_.lower_bound(folded);
       !folded.empty() && at != connected_.end() && at->first.starts_with(folded); ++at) {
    if (seeker != nullptr && !seeker->sees(*at->second)) {
      continue;
    }
    if (at->first == folded) {
      return at->second;
    }
    if (std::exchange(found, at->second) != nullptr) {
      return nullptr;
    }
  }
  return found == nullptr || !knows_names || is_account(folded) ||
                 waiting_guests.find(folded) != nullptr
             ? nullptr
             : found;
}

Player* Players::find_connected(world::HeroId id) const {
  Player* player = find(id);
  return player != nullptr && player->client != nullptr ? player : nullptr;
}

bool Players::is_account(std::string_view name) const {
  return account_names_.contains(std::hash<std::string>()(world::fold(name)));
}

Player* Players::find_named(std::string_view name) const {
  const std::string folded = world::fold(name);
  const auto found = connected_.find(folded);
  return found != connected_.end() ? found->second : waiting_guests.find(folded);
}

void Players::note_name(std::string_view name) {
  account_names_.insert(std::hash<std::string>()(world::fold(name)));
}

std::string_view Players::name_of(world::HeroId id) const {
  const Player* player = find(id);
  return player != nullptr ? player->name : throw std::out_of_range("a hero has no player");
}

std::vector<Player*> Players::all() const {
  std::vector<Player*> found;
  found.reserve(players_.size());
  for (const auto& [id, player] : players_) {
    found.push_back(player.get());
  }
  return found;
}

void Players::tell_staff(Role least, Key key, const Arguments& arguments) const {
  for (const auto& [name, player] : connected_) {
    if (player->role >= least) {
      player->say(key, arguments);
    }
  }
}

Player& Players::add(const Account& account, bool is_guest, const std::string& network) {
  const auto ring = [this, id = account.id] { on_alarm.notify(*find(id)); };
  Player& player = *(players_[account.id] = std::make_unique<Player>(env_.clock, ring));
  player.id = account.id;
  player.name = account.name;
  player.is_guest = is_guest;
  player.preferences = Preferences::from_rows(account.preferences);
  player.network = network;
  player.last_active = env_.clock.now();
  player.held_until = env_.clock.now() + std::chrono::minutes(env_.settings.hold_minutes);
  player.alarm.set_in(std::chrono::seconds(env_.settings.away_seconds));
  set_role(player, account.role);
  if (is_guest) {
    waiting_guests.add(player);
  }
  return player;
}

void Players::remove(world::HeroId id) {
  players_.unordered_erase(id);
  staff_.erase(id);
  on_removed.notify(id);
}

void Players::connect(Player& player, Client& client) {
  waiting_guests.remove(player);
  player.client = &client;
  player.network = client.network();
  client.attach(&player);
  connected_[world::fold(player.name)] = &player;
}

void Players::disconnect(Player& player) {
  player.client = nullptr;
  connected_.erase(world::fold(player.name));
  on_disconnected.notify(player);
}

void Players::rename(Player& player, const std::string& name) {
  if (connected_.erase(world::fold(std::exchange(player.name, name))) > 0) {
    connected_[world::fold(name)] = &player;
  }
}

void Players::set_role(Player& player, Role role) {
  player.role = role;
  if (role == Role::Player) {
    staff_.erase(player.id);
  } else {
    staff_.insert(player.id);
  }
}

}  // namespace mud
