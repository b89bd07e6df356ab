#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

#include "tests/bench/large_world.h"
#include "tests/support/farm.h"
#include "tests/support/process.h"
#include "tests/support/runaways.h"

namespace test {
namespace {

constexpr std::chrono::seconds kIdleTime{30};

/// The share of a core that a server of 12,700 rooms uses, with nobody in it and then with one
/// player. `keys` is added to each kind of creature.
std::pair<double, double> idle_cost(std::string_view keys) {
  Scratch home;
  for (const world::Source& file : large_world(127, keys)) {
    home.write("worlds/large/" + file.name, file.text);
  }
  home.write("worlds/large/beast.lua",
             R"(every = "3-6" function on.timer() run { emote = "growls." } end)");
  const Server server(home, {"--worlds.dir=worlds", "--worlds.start=large"});
  server.process.wait_until_idle();
  const auto share = [&] {
    std::this_thread::sleep_for(std::chrono::seconds(3));
    const double before = server.process.cpu_seconds();
    std::this_thread::sleep_for(kIdleTime);
    return 100 * (server.process.cpu_seconds() - before) / kIdleTime.count();
  };
  const double empty = share();
  const std::unique_ptr<Stream> player = server.sign_up("Ann");
  return {empty, share()};
}

TEST(Benchmark, IdleTimers) {
  for (const auto& [name, keys] : std::to_array<std::pair<const char*, std::string_view>>(
           {{"No timers", ""},
            {"A timer on each creature", kGrowlingTimer},
            {"The same in Lua", R"("script": "beast.lua",)"}})) {
    const auto [empty, with_one] = idle_cost(keys);
    std::printf("%s: %.3f%% of a core when empty, %.3f%% with one player.\n", name, empty,
                with_one);
    EXPECT_LT(with_one, 1);
  }
}

TEST(Benchmark, RunawayScripts) {
  double slowest = 0;
  for (const Runaway& runaway : kRunaways) {
    Farmed farm(Farm{kShared, R"("script": "farm.lua")", "", R"("items": {"egg": {"name": "egg"}})",
                     runaway_script(runaway)});
    std::array<double, 5> times{};
    for (double& time : times) {
      const auto began = std::chrono::steady_clock::now();
      EXPECT_NE(farm.ann.ask("poke").find("nothing has changed"), std::string::npos);
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                 .count();
    }
    std::sort(times.begin(), times.end());
    std::printf("%5.1f ms  %s\n", times[2], runaway.code);
    slowest = std::max(slowest, times[2]);
  }
  EXPECT_LT(slowest, 20);
}

}  // namespace
}  // namespace test
