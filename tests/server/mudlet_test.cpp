#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "mud/host/web_page.h"
#include "tests/support/process.h"

namespace test {
namespace {

constexpr const char* kMudletTests = "tests/clients/mudlet_test.lua";

std::vector<std::string> mudlet_tests() {
  constexpr std::string_view kStart = "function tests.";
  std::vector<std::string> names;
  std::istringstream source(read_file(source_path(kMudletTests)));
  for (std::string line; std::getline(source, line);) {
    if (line.starts_with(kStart)) {
      names.push_back(line.substr(kStart.size(), line.find('(') - kStart.size()));
    }
  }
  return names;
}

class MudletStandIn : public testing::TestWithParam<std::string> {};

TEST_P(MudletStandIn, Package) {
  const Scratch home;
  Server server(home, {"--worlds.dir=" + source_path("tests/clients/worlds"),
                       "--worlds.start=manor", "--server.web_listen=127.0.0.1:0"});
  Process lua({"lua5.1", source_path(kMudletTests), GetParam(), std::to_string(server.port)}, home,
              Process::Talks::OverSocket);
  EXPECT_EQ(lua.errors->read_to_end(), "");
  EXPECT_EQ(lua.wait(), 0);
  server.stop();
}

INSTANTIATE_TEST_SUITE_P(, MudletStandIn, testing::ValuesIn(mudlet_tests()),
                         [](const auto& test) { return test.param; });

class MudletFiles : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directories(data.path("web"));
    std::filesystem::create_directories(data.path("clients/mudlet"));
  }

  [[nodiscard]] mud::WebPage page() const { return mud::WebPage(data.path("web")); }

  Scratch data;
};

TEST_F(MudletFiles, TheVersionFollowsTheLuaAndNothingElse) {
  data.write("clients/mudlet/main.lua", "return 1 < 2\n");
  const std::string first = page().mudlet_version();
  EXPECT_THAT(first, testing::MatchesRegex("[0-9]{1,10}"));
  EXPECT_THAT(page().get(mud::WebPage::kMudletPath).body, testing::HasSubstr("return 1 &lt; 2\n"));

  data.write("clients/mudlet/main.lua", "return 1 < 2\r\n");
  data.write("clients/mudlet/main.lua~", "a backup");
  data.write("clients/mudlet/.#main.lua", "a lock");
  EXPECT_EQ(page().mudlet_version(), first);

  data.write("clients/mudlet/more.lua", "return 3\n");
  EXPECT_NE(page().mudlet_version(), first);
}

TEST_F(MudletFiles, AMissingMainIsNamed) {
  EXPECT_THAT([this] { return page(); }, testing::ThrowsMessage<std::runtime_error>(
                                             testing::HasSubstr("clients/mudlet/main.lua: ")));
}

}  // namespace
}  // namespace test
