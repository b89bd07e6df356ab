#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "tests/support/files.h"
#include "world/generate/generate.h"

namespace test {
namespace {

/// The seconds for each seed from 1, sorted. An adventure with a warning, an unfair fight or no
/// proof is an exception, and so a failure.
std::vector<double> seconds_to_generate(std::uint64_t seeds, int rooms) {
  std::vector<double> seconds;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const auto start = std::chrono::steady_clock::now();
    EXPECT_NO_THROW(static_cast<void>(
        world::generate::generate({seed, rooms, source_path("data/themes"), "made"})))
        << "seed " << seed;
    seconds.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds;
}

TEST(Benchmark, Generate) {
  for (const auto& [seeds, rooms] : {std::pair(1000U, 40), {24U, 20}, {24U, 200}}) {
    const std::vector<double> seconds = seconds_to_generate(seeds, rooms);
    std::printf("Generating %d rooms, %u seeds: median %.2f s, slowest %.2f s.\n", rooms, seeds,
                seconds[seconds.size() / 2], seconds.back());
  }
}

}  // namespace
}  // namespace test
