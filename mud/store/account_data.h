#pragma once

// All that a store has of one account: for its owner to take away, or to bring back from a backup.

#include <span>
#include <string>
#include <string_view>

#include "mud/store/account.h"

namespace mud {

class Store;

/// Some of what a feature keeps of each account.
struct AccountRows {
  std::string_view name;
  /// Given the account's id, selects one JSON value for each row.
  const char* select = nullptr;
  /// If set, a restore brings back the rows of this table whose `account` it is.
  const char* restored_table = nullptr;
};

/// As JSON, with one line for each row. It has no password hash or token.
[[nodiscard]] std::string export_account(Store& store, world::HeroId id,
                                         std::span<const AccountRows> features);

/// Puts an account's heroes and settings back as they are in `backup`, and adds the rows that it
/// has lost. One that still exists keeps its name, password and role. Throws StoreError.
void restore_account(Store& store, Store& backup, const Account& then,
                     std::span<const AccountRows> features);

}  // namespace mud
