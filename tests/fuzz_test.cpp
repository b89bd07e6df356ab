#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

namespace fuzz {
namespace {

class Fuzzed : public testing::TestWithParam<Target> {};

TEST_P(Fuzzed, SeedsAndPastFindingsDoNoHarm) {
  const Target& target = GetParam();
  for (const std::string& seed : target.seeds()) {
    EXPECT_NO_THROW(target.run(seed)) << seed;
  }
  for (const std::string& path :
       test::source_files("tests/fuzz/findings", std::string(".") + target.name)) {
    EXPECT_NO_THROW(target.run(test::read_file(path))) << path;
  }
}

INSTANTIATE_TEST_SUITE_P(Parsers, Fuzzed, testing::ValuesIn(targets()),
                         [](const auto& one) { return one.param.name; });

}  // namespace
}  // namespace fuzz
