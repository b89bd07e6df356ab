#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/ids.h"

namespace mud {

enum class Role : std::uint8_t { Player, Builder, Admin };

inline constexpr std::array<std::string_view, 3> kRoleNames{"player", "builder", "admin"};

constexpr std::string_view name_of(Role role) {
  return kRoleNames.at(static_cast<std::size_t>(role));
}

/// An account's id as SQLite holds it, and back.
constexpr std::int64_t row_id(world::HeroId id) { return static_cast<std::int64_t>(id.value); }
constexpr world::HeroId account_id(std::int64_t row) { return {static_cast<std::uint64_t>(row)}; }

/// One of a player's settings, aliases or ignored names.
struct PreferenceRow {
  std::string kind;
  std::string name;
  std::string value;

  bool operator==(const PreferenceRow&) const = default;
};

struct Account {
  world::HeroId id;  ///< Random, so that a guest can keep theirs, and none is ever used again.
  std::string name;
  std::string password_hash;
  Role role = Role::Player;
  std::vector<PreferenceRow> preferences;
  std::int64_t password_expires = 0;  ///< Of a one-time password, in Unix seconds.
};

/// The last login from one address.
struct Visit {
  std::string address;
  std::int64_t time = 0;  ///< In Unix seconds.
};

inline constexpr std::string_view kRestoreCommand = "restore ";

/// A use of `rushlight account`.
struct AccountCommand {
  std::string words;
  std::int64_t time = 0;
  world::HeroId account;
  std::string password_hash;  ///< The account's now, if the command set its password.
};

/// What any process has done to the accounts.
struct AccountNews {
  std::vector<AccountCommand> commands;  ///< Since the last news.
  std::vector<world::HeroId> deleted;    ///< Since the last news.
  std::map<world::HeroId, Role> staff;
};

}  // namespace mud
