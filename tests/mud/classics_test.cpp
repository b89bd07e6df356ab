// Adventures in the manner of the classics, and ways of breaking them.

#include "tests/support/classics.h"

#include <gmock/gmock.h>

#include "mud/host/findings.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

class Classics : public testing::TestWithParam<Classic> {};

TEST_P(Classics, IsDecided) {
  const Classic& one = GetParam();
  const mud::Findings findings = mud::investigate(
      one.load(), library(), {.states = 20'000, .time = std::chrono::hours(1), .dead_ends = false});
  EXPECT_EQ(findings.verdict,
            one.heroes > 0 ? world::Verdict::Winnable : world::Verdict::Unwinnable);
  EXPECT_EQ(findings.heroes(), one.heroes);
  EXPECT_THAT(findings.reason, testing::HasSubstr(one.cause));
}

INSTANTIATE_TEST_SUITE_P(Solver, Classics, testing::ValuesIn(classics()),
                         [](const testing::TestParamInfo<Classic>& one) { return one.param.name; });

}  // namespace
}  // namespace test
