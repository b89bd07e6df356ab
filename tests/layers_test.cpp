#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "tests/support/files.h"
#include "world/text/unicode.h"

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

TEST(Layers, TheGeneratorIsAboveTheRestOfWorldAndHasNoChanceButItsSeed) {
  expect_none("world/generate", {"<random>", "<ctime>", "<unordered_"});
  for (const std::string& path : source_files("world", "")) {
    EXPECT_TRUE(path.find("world/generate/") != std::string::npos ||
                read_file(path).find("#include \"world/generate/") == std::string::npos)
        << path;
  }
}

/// The folder of mud/ that a path is in: "realm", or "features/chat".
std::string folder_of(const std::string& path) {
  const std::size_t start = path.rfind("mud/") + 4;
  return path.substr(start, path.rfind('/') - start);
}

int layer_of(const std::string& folder) {
  static const std::map<std::string, int> layers{
      {"base", 0},     {"store", 1},    {"view", 1}, {"realm", 2},    {"session", 3},
      {"commands", 4}, {"features", 5}, {"host", 7}, {"terminal", 7}, {"cli", 8}};
  return folder.starts_with("features/") ? layers.at("features") + 1 : layers.at(folder);
}

TEST(Layers, EachFolderOfMudIncludesOnlyThoseBelowIt) {
  int crossings = 0;
  for (const std::string& path : source_files("mud", "")) {
    const std::string code = path.ends_with("CMakeLists.txt") ? "" : read_file(path);
    for (std::string_view rest = code; !rest.empty();) {
      const std::string line(world::take_line(rest));
      EXPECT_FALSE(line.starts_with("#include \"..")) << path;
      if (line.starts_with("#include \"mud/") && folder_of(line) != folder_of(path)) {
        EXPECT_LT(layer_of(folder_of(line)), layer_of(folder_of(path))) << path << ": " << line;
        ++crossings;
      }
    }
  }
  EXPECT_GT(crossings, 200);
}

TEST(Layers, TheTerminalClientIncludesNothingOfTheServer) {
  const std::vector<std::string> allowed{"mud/terminal/", "net/", "world/text/",
                                         "world/load/json.h", "world/save/json_writer.h"};
  const std::vector<std::string> files = source_files("mud/terminal", "");
  ASSERT_GT(files.size(), 5U);
  for (const std::string& path : files) {
    const std::string code = read_file(path);
    for (std::string_view rest = code; !rest.empty();) {
      const std::string_view line = world::take_line(rest);
      const auto includes = [&](const std::string& start) {
        return line.starts_with("#include \"" + start);
      };
      EXPECT_TRUE(!includes("") || std::ranges::any_of(allowed, includes)) << path << ": " << line;
    }
  }
}

TEST(Layers, OnlyTheListOfFeaturesIncludesOne) {
  for (const char* folder : {"mud/host", "mud/cli"}) {
    for (const std::string& path : source_files(folder, "")) {
      const std::string code = read_file(path);
      const std::size_t includes = code.find("#include \"mud/features/");
      EXPECT_TRUE(includes == std::string::npos || path.find("/feature_list.") != std::string::npos)
          << path;
    }
  }
}

}  // namespace
}  // namespace test
