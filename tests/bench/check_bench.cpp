#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <sstream>

#include "tests/support/farm.h"
#include "tests/support/process.h"

namespace test {
namespace {

/// `pattern` for each number below `count`, with # standing for the number and + for the next.
std::string numbered(std::string_view pattern, int count) {
  std::ostringstream text;
  for (int number = 0; number < count; ++number) {
    for (const char c : pattern) {
      c == '#' ? text << number : c == '+' ? text << number + 1 : text << c;
    }
  }
  return text.str();
}

Farm with_nodes(int count) {
  return {
      .yard =
          R"("npcs": {"id": "bore", "name": "bore", "dialogue": {"start": "n0", "nodes": {)" +
          numbered(R"("n#": {"text": "And then.", "options": [{"text": "Go on.", "next": "n+"}]},)"
                   "\n",
                   count) +
          "\"n" + std::to_string(count) + R"(": {"text": "The end."}}}})"};
}

Farm with_quests(int count) {
  return {
      .yard = R"("triggers": {"action": "begin", "once": true, "effect": {"quest": "q0"}})",
      .more =
          R"("quests": {)" +
          numbered(
              R"("q#": {"title": "Errand", "steps": [{"reach": "shed", "text": "Go."}], "reward": {"quest": "q+"}},)"
              "\n",
              count) +
          "\"q" + std::to_string(count) +
          R"(": {"title": "Last", "steps": [{"reach": "yard", "text": "Come back."}]}})"};
}

/// Each status needs the one after it in the file.
Farm with_statuses(int count) {
  return {.game = R"("win-condition": "s0")",
          .yard = R"("triggers": [)" +
                  numbered(R"({"action": "turn", "if": "s+", "effect": {"addStatus": "s#"}},)"
                           "\n",
                           count) +
                  R"({"action": "wind", "effect": {"addStatus": "s)" + std::to_string(count) +
                  R"("}}])"};
}

/// The quickest of five.
double seconds_to_check(const Farm& farm) {
  Scratch home;
  home.write("farm.json", farm.json());
  std::chrono::duration<double> quickest = std::chrono::hours(1);
  for (int run = 0; run < 5; ++run) {
    const auto start = std::chrono::steady_clock::now();
    const Ran ran = rushlight({"check", "farm.json"}, home);
    quickest =
        std::min<std::chrono::duration<double>>(quickest, std::chrono::steady_clock::now() - start);
    EXPECT_EQ(ran.errors, "");
    EXPECT_THAT(ran.output, testing::StartsWith("farm: ok"));
  }
  return quickest.count();
}

TEST(Benchmark, Check) {
  for (const auto& [name, make] : {std::pair("dialogue nodes", &with_nodes),
                                   {"quests", &with_quests},
                                   {"chained statuses", &with_statuses}}) {
    const double small = seconds_to_check(make(1000));
    const double large = seconds_to_check(make(10'000));
    std::printf("Checking 10,000 %s: %.3f s, %.1f times as long as 1,000.\n", name, large,
                large / small);
    EXPECT_LT(large / small, 15);
  }
}

}  // namespace
}  // namespace test
