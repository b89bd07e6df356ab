#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mud/store/account.h"
#include "mud/store/password.h"

namespace net {
class Worker;
}

namespace mud {

class Store;

enum class Answer : std::uint8_t { Yes, No, Failed };

/// The store's accounts as the loop sees them: every call returns at once and reports later.
/// Failed is a store that failed or a worker that is too busy, and has been logged.
class Accounts {
 public:
  using Report = std::function<void(Answer, const Account&)>;

  Accounts(Store& store, net::Worker& disk, net::Worker& hasher, HashCost cost)
      : store_(store), disk_(disk), hasher_(hasher), cost_(cost) {}

  /// No: there is no such account.
  void find(const std::string& name, Report report);
  /// No: no account's name could be mistaken for this one. Only the name is reported.
  void find_alike(const std::string& name, Report report);
  /// No: there is no such account, or that is not its password at the Unix time `now`. From an
  /// `address` that the account has used before, it goes ahead of strangers' guesses. A hash that
  /// is weaker than the cost is made afresh.
  void check_password(const std::string& name, const std::string& password,
                      const std::string& address, std::int64_t now, Report report);
  /// Whether the account has lately been entered from this address.
  void knows_address(const std::string& name, const std::string& address, Report report);
  /// No: the name is taken.
  void create(Account account, const std::string& password, Report report);
  /// No: the account has been deleted, or no longer has the hash that it has in `known`.
  void set_password(const Account& known, const std::string& password, Report report);
  /// No: the account has been deleted.
  void set_preferences(world::HeroId id, std::vector<PreferenceRow> rows, Report report);

  /// No: there is no such account, or it is an admin's.
  void set_one_time_password(const std::string& name, const std::string& password,
                             std::int64_t expires, Report report);
  /// Reports none if that failed.
  void take_news(std::function<void(const std::optional<AccountNews>&)> report);
  /// Runs any other job on the store. No: it returned false.
  void with_store(std::function<bool(Store&, Account&)> job, Report report);

  void set_cost(HashCost cost) { cost_ = cost; }

 private:
  struct Step {
    net::Worker* worker;
    std::function<bool(Account&)> work;  ///< False ends the job with No.
    std::shared_ptr<bool> urgent;        ///< For an earlier step to set.
  };
  struct Job;

  Step finding(const std::string& name);
  Step hashing(const std::string& password);
  static void start(Account account, std::vector<Step> steps, Report report);

  Store& store_;
  net::Worker& disk_;
  net::Worker& hasher_;
  HashCost cost_;
};

}  // namespace mud
