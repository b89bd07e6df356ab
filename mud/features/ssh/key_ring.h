#pragma once

// The public keys that players have added. These run on the store's thread.

#include <string>
#include <vector>

#include "mud/store/account.h"

namespace mud {

class Database;

inline constexpr int kMostSshKeys = 10;

struct SshKey {
  std::string fingerprint;
  std::string label;  ///< The comment in its .pub file.
};

void create_ssh_keys(Database& database);
/// Oldest first.
[[nodiscard]] std::vector<SshKey> ssh_keys_of(Database& database, world::HeroId id);
[[nodiscard]] bool has_ssh_key(Database& database, world::HeroId id,
                               const std::string& fingerprint);
/// False if the account has too many, or no longer has the password hash that it has in `account`.
bool add_ssh_key(Database& database, const Account& account, const SshKey& key);
/// `number` counts from 1. False if there is no such key.
bool remove_ssh_key(Database& database, world::HeroId id, int number);

}  // namespace mud
