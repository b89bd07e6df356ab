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
  static constexpr std::int64_t kMostVisits = 10;
  static constexpr std::size_t kNamesAtOnce = 1000;

  /// Creates the file, and its folder, if need be. Refuses one that is not ours or is too new.
  explicit Store(const std::string& path, Opener opener = Opener::Command,
                 std::span<const FeatureTables> features = {});
  explicit Store(Database database) : database_(std::move(database)) {}

  [[nodiscard]] Database& database() { return database_; }

  /// Regardless of case and accents.
  [[nodiscard]] std::optional<Account> find(std::string_view name);
  /// The name of another account that could be mistaken for this one. Names in plain ASCII are
  /// told apart by everyone, though "rn" be like "m".
  [[nodiscard]] std::optional<std::string> find_alike(std::string_view name);
  /// By name, without their preferences.
  [[nodiscard]] std::vector<Account> accounts();
  /// The next kNamesAtOnce, in order.
  [[nodiscard]] std::vector<std::string> folded_names_after(std::string_view name);

  /// False if the name is taken, or one like it.
  bool add(const Account& account);
  /// The same, or if the account is gone. Those who ignore it go on doing so.
  bool rename(const Account& account, const std::string& name);
  // These are false if there is no such account.
  /// Ends the account's tokens. With `before`, also false if its hash is no longer that.
  bool set_password_hash(world::HeroId id, std::string_view hash, std::int64_t expires = 0,
                         std::string_view before = {});
  /// Leaves the tokens as they are. Also false if its hash is no longer `before`.
  bool replace_password_hash(world::HeroId id, std::string_view before, std::string_view hash);
  bool set_role(world::HeroId id, Role role);
  bool set_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows);
  bool remove(world::HeroId id);
  /// Replaces the account's tokens. An empty hash is none.
  void set_tokens(world::HeroId id, std::string_view hash, std::string_view old_hash,
                  std::int64_t expires);
  /// Makes it the old token, and ends the other. None if it is not the account's, or has expired by
  /// `now`.
  [[nodiscard]] std::optional<Account> use_token(world::HeroId id, std::string_view hash,
                                                 std::int64_t now);

  /// Remembers a login. Only the last kMostVisits addresses of an account are kept.
  void note_visit(world::HeroId account, const Visit& visit);
  /// The latest first.
  [[nodiscard]] std::vector<Visit> visits(world::HeroId account);

  /// Records a use of `rushlight account`, for the server's log.
  void note_command(const std::string& words, world::HeroId account, bool sets_password);
  [[nodiscard]] AccountNews take_news();

 private:
  void insert_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows);

  Database database_;
};

}  // namespace mud
