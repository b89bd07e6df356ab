#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/store/account.h"
#include "mud/store/database.h"
#include "mud/store/schema.h"

namespace mud {

/// What outlasts the server. Each call blocks until it is on disk, or throws StoreError.
class Store {
 public:
  static constexpr std::string_view kInMemory = ":memory:";

  /// Creates the file, and its folder, if need be. Refuses one that is not ours or is too new.
  explicit Store(const std::string& path, Opener opener = Opener::Command);

  [[nodiscard]] Database& database() { return database_; }

  /// Regardless of case and accents.
  [[nodiscard]] std::optional<Account> find(std::string_view name);
  /// By name, without their preferences.
  [[nodiscard]] std::vector<Account> accounts();

  /// False if the name is taken.
  bool add(const Account& account);
  // These are false if there is no such account.
  bool set_password_hash(world::HeroId id, std::string_view hash, std::int64_t expires = 0);
  bool set_role(world::HeroId id, Role role);
  bool set_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows);
  bool remove(world::HeroId id);
  /// Replaces the account's token. An empty hash is none.
  void set_token(world::HeroId id, std::string_view hash, std::int64_t expires);
  /// Uses the token up. None if it is not the account's, or has expired by `now`.
  [[nodiscard]] std::optional<Account> take_token(world::HeroId id, std::string_view hash,
                                                  std::int64_t now);
  [[nodiscard]] AccountNews take_news();

 private:
  void insert_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows);

  Database database_;
};

}  // namespace mud
