#pragma once

#include "mud/base/clock.h"
#include "mud/store/account.h"

namespace mud {

class Logins;
class Players;
class Storage;
struct Environment;

/// Polls the store for what `rushlight account` has done from another process, and applies it to
/// the players who are in memory.
class AccountWatcher {
 public:
  static constexpr std::chrono::seconds kBetweenPolls{2};

  AccountWatcher(Environment& env, Storage& storage, Players& players, Logins& logins);

 private:
  /// A few at a time, and only once the server has started, so that nobody waits for them all.
  void read_names();
  void poll();
  void apply(const AccountCommand& command);
  void apply_roles(std::map<world::HeroId, Role> roles);

  Environment& env_;
  Storage& storage_;
  Players& players_;
  Logins& logins_;
  Alarm next_poll_;
  std::string last_name_;
};

}  // namespace mud
