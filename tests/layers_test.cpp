#include <gmock/gmock.h>

#include "tests/support/files.h"

namespace test {
namespace {

void expect_none(const std::string& folder, const std::vector<std::string>& includes) {
  const std::vector<std::string> files = source_files(folder, "");
  ASSERT_GT(files.size(), 5U);
  for (const std::string& path : files) {
    for (const std::string& include : includes) {
      EXPECT_EQ(read_file(path).find("#include " + include), std::string::npos)
          << path << ": " << include;
    }
  }
}

TEST(Layers, NetIncludesNeitherWorldNorMud) { expect_none("net", {"\"world/", "\"mud/", "\"../"}); }

TEST(Layers, WorldIncludesNeitherNetNorMud) {
  expect_none("world", {"\"net/", "\"mud/", "\"../", "<uv.h>"});
}

TEST(Layers, TheRulesIncludeNoClockFileOrChanceOfTheirOwn) {
  expect_none("world/play", {"<chrono>", "<ctime>", "<random>", "<fstream>", "<iostream>",
                             "<cstdio>", "<unordered_", "\"world/load/"});
}

}  // namespace
}  // namespace test
