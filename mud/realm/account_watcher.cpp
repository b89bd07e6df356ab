#include "mud/realm/account_watcher.h"

#include <fmt/core.h>

#include "mud/base/environment.h"
#include "mud/realm/logins.h"
#include "mud/realm/players.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {

AccountWatcher::AccountWatcher(Environment& env, Storage& storage, Players& players, Logins& logins)
    : env_(env),
      storage_(storage),
      players_(players),
      logins_(logins),
      next_poll_(env.clock, [this] { players_.knows_names ? poll() : read_names(); }) {
  next_poll_.set_in(Time());
}

void AccountWatcher::read_names() {
  using Names = std::vector<std::string>;
  const auto read = [after = last_name_](Store& store) { return store.folded_names_after(after); };
  storage_.run<Names>(read, [this](const Result<Names>& names) {
    for (const std::string& name : names.value) {
      players_.note_name(last_name_ = name);
    }
    players_.knows_names = !names.failed && names.value.size() < Store::kNamesAtOnce;
    next_poll_.set_in(players_.knows_names || names.failed ? kBetweenPolls : Time(10));
  });
}

void AccountWatcher::poll() {
  storage_.run<AccountNews>(&Store::take_news, [this](const Result<AccountNews>& news) {
    next_poll_.set_in(kBetweenPolls);
    if (news.failed) {
      return;
    }
    for (const AccountCommand& command : news.value.commands) {
      apply(command);
    }
    apply_roles(news.value.staff);
    for (const world::HeroId id : news.value.deleted) {
      logins_.erase_account(id);
    }
  });
}

void AccountWatcher::apply(const AccountCommand& command) {
  const std::int64_t age = env_.clock.unix_time() - command.time;
  log(Level::Info, "account command: " + command.words +
                       (age > 60 ? fmt::format(" ({} minutes ago)", age / 60) : ""));
  if (command.words.starts_with(kRestoreCommand)) {
    players_.note_name(command.words.substr(kRestoreCommand.size()));
    logins_.make_way_for_restored(command.account);
  }
  // They may have logged in with the new password already.
  if (const Player* player = players_.find(command.account);
      player != nullptr && !command.password_hash.empty() &&
      player->password_hash != command.password_hash) {
    logins_.shut_out(command.account);
  }
}

void AccountWatcher::apply_roles(std::map<world::HeroId, Role> roles) {
  for (const world::HeroId id : players_.staff()) {
    roles.emplace(id, Role::Player);
  }
  for (const auto& [id, role] : roles) {
    if (Player* player = players_.find(id)) {
      const bool changed = player->role != role;
      players_.set_role(*player, role);
      if (changed) {
        player->say("staff.role"_msg, {{"role", Text::literal(name_of(role))}});
      }
    }
  }
}

}  // namespace mud
