#include "mud/server/accounts.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "mud/server/log.h"
#include "mud/store/records.h"
#include "mud/store/store.h"
#include "net/address.h"
#include "net/worker.h"

namespace mud {

namespace {

bool has_visited(Store& store, const Account& account, const std::string& address) {
  const std::vector<Visit> visits = Records(store).visits(account.id);
  return std::any_of(visits.begin(), visits.end(), [&](const Visit& one) {
    return net::network_of(one.address) == net::network_of(address);
  });
}

}  // namespace

/// Steps that pass one Account from worker to worker.
struct Accounts::Job : std::enable_shared_from_this<Job> {
  Account account;
  std::vector<Step> steps;
  Report report;
  std::size_t next = 0;
  bool going_well = true;

  void run() {
    if (!going_well || next == steps.size()) {
      report(going_well ? Answer::Yes : Answer::No, account);
      return;
    }
    const auto self = shared_from_this();
    const Step& step = steps[next];
    const bool posted = (step.worker->*(step.urgent && *step.urgent ? &net::Worker::post_first
                                                                    : &net::Worker::post))(
        [self] { self->going_well = self->steps[self->next++].work(self->account); },
        [self](const std::exception_ptr& failure) { self->carry_on(failure); });
    if (!posted) {
      fail("too many are waiting");
    }
  }

  void carry_on(const std::exception_ptr& failure) {
    if (!failure) {
      run();
      return;
    }
    try {
      std::rethrow_exception(failure);
    } catch (const std::exception& error) {
      fail(error.what());
    }
  }

  void fail(const std::string& why) const {
    log(Level::Error, "a request about an account failed: " + why);
    report(Answer::Failed, account);
  }
};

void Accounts::start(Account account, std::vector<Step> steps, Report report) {
  const auto job = std::make_shared<Job>();
  job->account = std::move(account);
  job->steps = std::move(steps);
  job->report = std::move(report);
  job->run();
}

Accounts::Step Accounts::finding(const std::string& name) {
  return {&disk_, [&store = store_, name](Account& account) {
            const std::optional<Account> found = store.find(name);
            account = found.value_or(Account{});
            return found.has_value();
          }};
}

Accounts::Step Accounts::hashing(const std::string& password) {
  return {&hasher_, [password, cost = cost_](Account& account) {
            account.password_hash = hash_password(password, cost);
            return true;
          }};
}

void Accounts::find(const std::string& name, Report report) {
  start({}, {finding(name)}, std::move(report));
}

void Accounts::find_alike(const std::string& name, Report report) {
  const auto look_up = [name](Store& store, Account& account) {
    account.name = store.find_alike(name).value_or("");
    return !account.name.empty();
  };
  with_store(look_up, std::move(report));
}

void Accounts::check_password(const std::string& name, const std::string& password,
                              const std::string& address, std::int64_t now, Report report) {
  const auto familiar = std::make_shared<bool>();
  const auto look_up = [&store = store_, find = finding(name).work, address,
                        familiar](Account& account) {
    const bool found = find(account);
    *familiar = found && has_visited(store, account, address);
    return found;
  };
  const auto fresh = std::make_shared<std::string>();
  const auto matches = [password, now, fresh, wanted = cost_](Account& account) {
    if (!password_matches(password, account.password_hash) ||
        (account.password_expires != 0 && now >= account.password_expires)) {
      return false;
    }
    if (const std::optional<HashCost> cost = stronger_cost(account.password_hash, wanted)) {
      *fresh = hash_password(password, *cost);
    }
    return true;
  };
  const auto strengthen = [&store = store_, fresh](Account& account) {
    try {
      if (!fresh->empty() &&
          store.replace_password_hash(account.id, account.password_hash, *fresh)) {
        account.password_hash = *fresh;
      }
    } catch (const StoreError& error) {
      // A full disk is no reason to keep a player out.
      log(Level::Warning,
          "the stronger hash of " + account.name + " was not stored: " + error.what());
    }
    return true;
  };
  start({}, {{&disk_, look_up}, {&hasher_, matches, familiar}, {&disk_, strengthen}},
        std::move(report));
}

void Accounts::knows_address(const std::string& name, const std::string& address, Report report) {
  const auto knows = [&store = store_, address](Account& account) {
    return has_visited(store, account, address);
  };
  start({}, {finding(name), {&disk_, knows}}, std::move(report));
}

void Accounts::create(Account account, const std::string& password, Report report) {
  const auto add = [&store = store_](Account& made) { return store.add(made); };
  start(std::move(account), {hashing(password), {&disk_, add}}, std::move(report));
}

void Accounts::set_password(const Account& known, const std::string& password, Report report) {
  const auto write = [&store = store_, before = known.password_hash](Account& account) {
    account.password_expires = 0;
    return store.set_password_hash(account.id, account.password_hash, 0, before);
  };
  start(known, {hashing(password), {&disk_, write}}, std::move(report));
}

void Accounts::set_one_time_password(const std::string& name, const std::string& password,
                                     std::int64_t expires, Report report) {
  const auto write = [&store = store_, expires](Account& account) {
    return account.role != Role::Admin &&
           store.set_password_hash(account.id, account.password_hash, expires);
  };
  start({}, {finding(name), hashing(password), {&disk_, write}}, std::move(report));
}

void Accounts::take_news(std::function<void(const std::optional<AccountNews>&)> report) {
  const auto news = std::make_shared<std::optional<AccountNews>>();
  const auto take = [news](Store& store, Account& /*account*/) {
    *news = store.take_news();
    return true;
  };
  with_store(take, [news, report = std::move(report)](Answer, const Account&) { report(*news); });
}

void Accounts::with_store(std::function<bool(Store&, Account&)> job, Report report) {
  const auto work = [&store = store_, job = std::move(job)](Account& account) {
    return job(store, account);
  };
  start({}, {{&disk_, work}}, std::move(report));
}

void Accounts::set_preferences(world::HeroId id, std::vector<PreferenceRow> rows, Report report) {
  const auto write = [&store = store_](Account& account) {
    return store.set_preferences(account.id, account.preferences);
  };
  start({.id = id, .preferences = std::move(rows)}, {{&disk_, write}}, std::move(report));
}

}  // namespace mud
