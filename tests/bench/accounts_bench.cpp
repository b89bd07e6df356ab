// How long the server takes to start, and to restart in place, with many heroes who are offline.

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <functional>
#include <optional>
#include <thread>

#include "mud/store/database.h"
#include "tests/support/process.h"

namespace test {
namespace {

constexpr int kStarts = 9;

/// Plays one hero in the town, and copies their account.
void fill_store(const Scratch& home, int heroes) {
  {
    Server server(home);
    const std::unique_ptr<Stream> ann = server.sign_up("ann");
    ann->write(
        "north\ntake rushlight\ntalk to dorcas\neast\ntake key\nwest\nsouth\neast\nmail ann "
        "Friday?\nquit\n");
    ann->read_to_end();
    server.stop();
  }
  Server again(home);
  again.sign_up("bob")->write("save\n");
  again.stop();
  mud::Database store(home.path("store.db"));
  ASSERT_EQ(store.integer("SELECT count(*) FROM heroes"), 1);
  store.run(
      "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ?)"
      " INSERT INTO accounts (id, name, folded_name, skeleton, password_hash, role)"
      " SELECT random(), 'P' || i, 'p' || i, 'p' || i, password_hash, role FROM n, accounts WHERE "
      "name = 'Ann'",
      {heroes});
  store.run(
      "INSERT OR IGNORE INTO heroes SELECT id, game, json, 0 FROM accounts, (SELECT * FROM heroes) "
      "WHERE name LIKE 'P%'");
  store.run("INSERT OR IGNORE INTO addresses SELECT id, '127.0.0.1', 0 FROM accounts");
  store.run("INSERT OR IGNORE INTO mail SELECT id, 1, id, 0, 'Friday?', 1 FROM accounts");
}

double seconds_of(const std::function<void()>& act) {
  const auto start = std::chrono::steady_clock::now();
  act();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Timings {
  Scratch home;
  std::vector<double> starts;
  std::vector<double> restarts;
  double resident_mib = 0;

  /// Each is timed until a player has logged in, or has had an answer.
  void measure() {
    std::optional<Server> server;
    std::unique_ptr<Stream> bob;
    starts.push_back(seconds_of([&] {
      bob = server.emplace(home).connect();
      bob->write("connect bob open sesame\n");
      bob->expect("Exits");
    }));
    std::this_thread::sleep_for(std::chrono::seconds(1));
    server->process.wait_until_idle();
    restarts.push_back(seconds_of([&] {
      server->process.signal(SIGUSR2);
      server->process.errors->expect("restarted as version");
      bob->write("save\n");
      bob->expect("Saved.");
    }));
    server->process.wait_until_idle();
    resident_mib = server->process.status_kib("VmRSS") / 1024;
    server->stop();
  }
};

double median_of(std::vector<double> all) {
  std::sort(all.begin(), all.end());
  return all.at(all.size() / 2);
}

TEST(Accounts, StartAndRestartWithTenTimesTheHeroes) {
  Timings few;
  Timings many;
  fill_store(few.home, 2'000);
  fill_store(many.home, 20'000);
  for (int run = 0; run < kStarts; ++run) {
    few.measure();
    many.measure();
  }
  for (const auto& [name, times] :
       {std::pair("start", &Timings::starts), {"restart", &Timings::restarts}}) {
    const double ratio = median_of(many.*times) / median_of(few.*times);
    std::printf("%s: %.3f s with 2,000 heroes, %.3f s with 20,000: %.2f times as long\n", name,
                median_of(few.*times), median_of(many.*times), ratio);
    EXPECT_LT(ratio, 1.15) << name;
  }
  std::printf("memory: %.1f MiB and %.1f MiB\n", few.resident_mib, many.resident_mib);
}

}  // namespace
}  // namespace test
