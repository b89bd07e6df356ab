#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mud/base/jobs.h"
#include "mud/store/account.h"
#include "mud/store/password.h"

namespace mud {

class Storage;
class Store;

/// The answer to a request about an account.
struct AccountAnswer {
  bool yes = false;
  Account account;  ///< It has no id if there is no such account.
};

/// The accounts in the store, as the loop sees them: every call returns at once, and answers later.
/// Passwords are hashed on a worker of their own, so that a burst of logins cannot delay a save.
class Accounts {
 public:
  using Reply = Done<AccountAnswer>;

  Accounts(Environment& env, Storage& storage, net::Worker& hasher)
      : env_(env), storage_(storage), hasher_(hasher) {}

  /// No: there is no such account.
  void find(const std::string& name, Reply reply);
  /// Gives the name of an account that could be mistaken for this one; empty if there is none.
  void find_alike(const std::string& name, Done<std::string> done);
  /// No: there is no such account, or that is not its password. From an `address` that the account
  /// has used before, the check goes ahead of strangers' guesses. A hash that is weaker than the
  /// settings ask for is made afresh.
  void check_password(const std::string& name, const std::string& password,
                      const std::string& address, const Reply& reply);
  /// Whether the account has lately been entered from this address.
  void knows_address(const std::string& name, const std::string& address, Done<bool> done);
  void note_visit(world::HeroId id, const std::string& address);
  /// No: the name is taken.
  void create(const Account& account, const std::string& password, const Reply& reply);
  /// No: the account has been deleted, or no longer has the hash that it has in `known`.
  void set_password(const Account& known, const std::string& password, const Reply& reply);
  /// No: there is no such account, or it is an admin's.
  void set_one_time_password(const std::string& name, const std::string& password,
                             std::int64_t expires, const Reply& reply);
  /// Gives false if the account has been deleted.
  void set_preferences(
      world::HeroId id, std::vector<PreferenceRow> rows,
      Done<bool> done = [](const Result<bool>& /*stored*/) {});

 private:
  [[nodiscard]] HashCost cost() const;
  /// Runs `job` on the hasher and then `then` on the loop; or else tells `reply` of the failure.
  void on_hasher(std::function<void()> job, std::function<void()> then, const Reply& reply,
                 bool urgent = false);
  /// Gives the account a hash of `password`, and then answers with what `write` returns.
  void hash_and_write(const Account& account, const std::string& password,
                      std::function<bool(Store&, const Account&)> write, const Reply& reply);
  void store_stronger_hash(const Account& account, const std::string& hash, const Reply& reply);

  Environment& env_;
  Storage& storage_;
  net::Worker& hasher_;
};

}  // namespace mud
