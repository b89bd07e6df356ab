#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <future>
#include <thread>

#include "tests/bench/large_world.h"
#include "tests/support/process.h"

namespace test {
namespace {

using Steady = std::chrono::steady_clock;

constexpr int kZones = 127;
constexpr int kRuns = 5;

double seconds_since(Steady::time_point start) {
  return std::chrono::duration<double>(Steady::now() - start).count();
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

class LargeWorld {
 public:
  explicit LargeWorld(int zones) {
    for (const world::Source& file : large_world(zones)) {
      const std::string path = "worlds/large/" + file.name;
      home_.write(path, file.text);
      edited_ = file.text.find("Version one.") != std::string::npos ? path : edited_;
      bytes_ += static_cast<double>(file.text.size());
    }
  }

  [[nodiscard]] Server start() const {
    return Server(
        home_, {"--worlds.dir=worlds", "--worlds.start=large", "--limits.commands_per_second=0"});
  }

  /// From the exec to the port's being open, in seconds; and the most memory until all is saved.
  [[nodiscard]] std::pair<double, double> measure_start(const char* name) const {
    std::vector<double> times;
    std::vector<double> peaks;
    std::vector<double> kept;
    for (int run = 0; run < kRuns; ++run) {
      const Steady::time_point began = Steady::now();
      Server server = start();
      times.push_back(seconds_since(began));
      const std::unique_ptr<Stream> player =
          server.sign_up(std::string("Ann") + static_cast<char>('a' + run));
      player->write("save\r\n");
      player->expect("aved");
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
      server.process.wait_until_idle();
      peaks.push_back(server.process.status_kib("VmHWM") / 1024);
      kept.push_back(server.process.status_kib("VmRSS") / 1024);
      server.stop();
    }
    std::printf("%s (%.0f MB of JSON): starts in %.3f s; %.1f MiB at the peak, %.1f MiB after.\n",
                name, bytes_ / 1e6, median(times), median(peaks), median(kept));
    return {median(times), median(peaks)};
  }

  /// A player looks every millisecond, so their longest wait is about the loop's longest pause.
  void measure_edit() {
    const Server server = start();
    server.process.wait_until_idle();
    const std::unique_ptr<Stream> player = server.sign_up("Bob");
    const std::string original = read_file(home_.path(edited_));
    std::vector<double> delays;
    double longest = 0;
    for (int run = 0; run < kRuns; ++run) {
      const std::string mark = "Version " + std::to_string(run) + ".";
      home_.write(edited_, replaced(original, "Version one.", mark));
      const Steady::time_point saved = Steady::now();
      // It goes on while the old world is freed and the new one's source is stored.
      for (double live = 0; seconds_since(saved) < (live == 0 ? 20 : live + 1);) {
        const Steady::time_point asked = Steady::now();
        player->write("look\r\n");
        const std::string seen = player->expect("[ Exits:");
        longest = std::max(longest, seconds_since(asked));
        if (live == 0 && seen.find(mark) != std::string::npos) {
          live = delays.emplace_back(seconds_since(saved));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    }
    ASSERT_EQ(delays.size(), std::size_t{kRuns});
    std::printf(
        "An edit is live after %.2f s; the longest wait for a command in %d reloads was %.1f ms.\n",
        median(delays), kRuns, longest * 1000);
  }

  /// The same for a builder's verbs, with the time until each is answered.
  void measure_verbs() const {
    const Server server = start();
    server.process.wait_until_idle();
    const std::unique_ptr<Stream> player = server.sign_up("Cat");
    const std::unique_ptr<Stream> builder = server.sign_up("Dee");
    rushlight({"account", "grant", "Dee", "admin", "--store.path=store.db"}, home_);
    builder->expect("Your role is now");
    for (const char* line : {"describe Changed.", "dig up Attic", "link north 9001 one-way",
                             "link east attic one-way", "create item lamp", "edit lamp value 3",
                             "edit room 3001 id start", "delete lamp", "undo"}) {
      const Steady::time_point typed = Steady::now();
      builder->write(std::string(line) + "\r\n");
      std::future<double> answered = std::async(std::launch::async, [&] {
        builder->expect("Saved:");
        return seconds_since(typed);
      });
      double longest = 0;
      // It goes on while the old world is freed and the new one's source is stored.
      while (seconds_since(typed) < 2) {
        const Steady::time_point asked = Steady::now();
        player->write("look\r\n");
        player->expect("[ Exits:");
        longest = std::max(longest, seconds_since(asked));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
      std::printf("%-26s is live after %.2f s; the longest wait was %.1f ms.\n", line,
                  answered.get(), longest * 1000);
    }
  }

 private:
  Scratch home_;
  std::string edited_;
  double bytes_ = 0;
};

TEST(Benchmark, EditingALargeWorld) { LargeWorld(kZones).measure_verbs(); }

TEST(Benchmark, LargeWorld) {
  LargeWorld world(kZones);
  const auto [time, memory] = world.measure_start("12,700 rooms");
  world.measure_edit();
  const auto [tenfold_time, tenfold_memory] =
      LargeWorld(10 * kZones).measure_start("127,000 rooms");
  std::printf("Ten times the world: %.1f times the time, %.1f times the memory.\n",
              tenfold_time / time, tenfold_memory / memory);
}

}  // namespace
}  // namespace test
