#include <gmock/gmock.h>

#include <chrono>
#include <cstdio>

#include "tests/support/classics.h"
#include "tests/support/generated.h"
#include "tests/support/worlds.h"
#include "world/analysis/solver.h"

namespace test {
namespace {

/// The slowest of five mazes.
double seconds_for(std::size_t rooms, std::size_t doors, bool dead_ends) {
  std::chrono::duration<double> slowest{};
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const WorldPointer world = world_of(maze(rooms, doors, seed));
    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(solve(*world, {.dead_ends = dead_ends}).verdict, world::Verdict::Winnable);
    slowest =
        std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
  }
  return slowest.count();
}

TEST(Benchmark, Solver) {
  const double small = seconds_for(100, 20, false);
  const double large = seconds_for(200, 40, false);
  std::printf("A verdict on 200 rooms and 40 keys: %.3f s, %.1f times that on 100 and 20.\n", large,
              large / small);
  std::printf("With the search for dead ends: %.3f s.\n", seconds_for(200, 40, true));
}

TEST(Benchmark, SolverOnClassics) {
  for (const Classic& one : classics()) {
    const WorldPointer world = one.load();
    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(solve(*world, {.dead_ends = false}).heroes(), one.heroes);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::printf("%-26s %.2f s\n", one.name.c_str(), taken.count());
  }
}

}  // namespace
}  // namespace test
