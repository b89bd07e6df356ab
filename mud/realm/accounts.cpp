#include "mud/realm/accounts.h"

#include <algorithm>
#include <memory>

#include "mud/base/environment.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "net/address.h"

namespace mud {

namespace {

AccountAnswer look_up(Store& store, const std::string& name) {
  const std::optional<Account> found = store.find(name);
  return {found.has_value(), found.value_or(Account{})};
}

bool has_visited(Store& store, const Account& account, const std::string& address) {
  const std::vector<Visit> visits = store.visits(account.id);
  return std::any_of(visits.begin(), visits.end(), [&](const Visit& one) {
    return net::network_of(one.address) == net::network_of(address);
  });
}

}  // namespace

HashCost Accounts::cost() const {
  return {env_.settings.hash_memory_kib, env_.settings.hash_passes};
}

void Accounts::on_hasher(std::function<void()> job, std::function<void()> then, const Reply& reply,
                         bool urgent) {
  const auto report = [this, then = std::move(then), reply](const std::string& error) {
    if (error.empty()) {
      then();
      return;
    }
    env_.throttled_log.write(Level::Error, "hashing", "hashing a password failed: " + error);
    reply({.failed = true});
  };
  post_job(env_, hasher_, std::move(job), report, urgent);
}

void Accounts::hash_and_write(const Account& account, const std::string& password,
                              std::function<bool(Store&, const Account&)> write,
                              const Reply& reply) {
  const auto changed = std::make_shared<Account>(account);
  const auto store_it = [changed, write = std::move(write)](Store& store) {
    return AccountAnswer{write(store, *changed), *changed};
  };
  on_hasher([changed, password,
             wanted = cost()] { changed->password_hash = hash_password(password, wanted); },
            [this, store_it, reply] { storage_.run<AccountAnswer>(store_it, reply); }, reply);
}

void Accounts::find(const std::string& name, Reply reply) {
  storage_.run<AccountAnswer>([name](Store& store) { return look_up(store, name); },
                              std::move(reply));
}

void Accounts::find_alike(const std::string& name, Done<std::string> done) {
  storage_.run<std::string>([name](Store& store) { return store.find_alike(name).value_or(""); },
                            std::move(done));
}

void Accounts::check_password(const std::string& name, const std::string& password,
                              const std::string& address, const Reply& reply) {
  struct Check {
    AccountAnswer answer;
    bool familiar = false;
    std::string stronger_hash;
  };
  const auto check = std::make_shared<Check>();
  const auto read = [check, name, address](Store& store) {
    check->answer = look_up(store, name);
    check->familiar = has_visited(store, check->answer.account, address);
  };
  const auto compare = [check, password, now = env_.clock.unix_time(), wanted = cost()] {
    const Account& account = check->answer.account;
    check->answer.yes = password_matches(password, account.password_hash) &&
                        (account.password_expires == 0 || now < account.password_expires);
    if (const std::optional<HashCost> stronger = stronger_cost(account.password_hash, wanted);
        stronger && check->answer.yes) {
      check->stronger_hash = hash_password(password, *stronger);
    }
  };
  const auto finish = [this, check, reply] {
    check->stronger_hash.empty()
        ? reply({check->answer})
        : store_stronger_hash(check->answer.account, check->stronger_hash, reply);
  };
  storage_.run(read, [=, this](bool worked) {
    worked && check->answer.yes ? on_hasher(compare, finish, reply, check->familiar)
                                : reply({.failed = !worked});
  });
}

void Accounts::store_stronger_hash(const Account& account, const std::string& hash,
                                   const Reply& reply) {
  const auto write = [account, hash](Store& store) {
    return store.replace_password_hash(account.id, account.password_hash, hash);
  };
  // A failure is no reason to keep a player out.
  storage_.run<bool>(write, [answer = AccountAnswer{true, account}, hash,
                             reply](const Result<bool>& stored) mutable {
    if (stored.value) {
      answer.account.password_hash = hash;
    }
    reply({answer});
  });
}

void Accounts::knows_address(const std::string& name, const std::string& address, Done<bool> done) {
  storage_.run<bool>(
      [name, address](Store& store) {
        return has_visited(store, look_up(store, name).account, address);
      },
      std::move(done));
}

void Accounts::note_visit(world::HeroId id, const std::string& address) {
  storage_.run([id, visit = Visit{address, env_.clock.unix_time()}](Store& store) {
    store.note_visit(id, visit);
  });
}

void Accounts::create(const Account& account, const std::string& password, const Reply& reply) {
  hash_and_write(account, password, &Store::add, reply);
}

void Accounts::set_password(const Account& known, const std::string& password, const Reply& reply) {
  Account account = known;
  account.password_expires = 0;
  const auto write = [before = known.password_hash](Store& store, const Account& changed) {
    return store.set_password_hash(changed.id, changed.password_hash, 0, before);
  };
  hash_and_write(account, password, write, reply);
}

void Accounts::set_one_time_password(const std::string& name, const std::string& password,
                                     std::int64_t expires, const Reply& reply) {
  const auto write = [expires](Store& store, const Account& account) {
    return account.role != Role::Admin &&
           store.set_password_hash(account.id, account.password_hash, expires);
  };
  find(name, [=, this](const Result<AccountAnswer>& found) {
    found.value.yes ? hash_and_write(found.value.account, password, write, reply) : reply(found);
  });
}

void Accounts::set_preferences(world::HeroId id, std::vector<PreferenceRow> rows, Done<bool> done) {
  storage_.run<bool>(
      [id, rows = std::move(rows)](Store& store) { return store.set_preferences(id, rows); },
      std::move(done));
}

}  // namespace mud
