#include <gtest/gtest.h>

#include <map>

#include "net/telnet.h"
#include "tests/support/files.h"
#include "world/load/json.h"

namespace net {
namespace {

struct Decoded {
  std::vector<Input> inputs;
  std::string reply;
  TelnetState state;

  bool operator==(const Decoded&) const = default;
};

/// Each piece goes to a new codec, made from the last one's state.
Decoded decode(const std::vector<std::string_view>& pieces) {
  Decoded decoded;
  Telnet first;
  first.greet(decoded.reply);
  decoded.state = first.state();
  for (const std::string_view piece : pieces) {
    Telnet telnet(decoded.state);
    for (Input& input : telnet.receive(piece, decoded.reply)) {
      decoded.inputs.push_back(std::move(input));
    }
    decoded.state = telnet.state();
  }
  return decoded;
}

std::string field(const world::Json& object, std::string_view key) {
  for (const world::Json& member : object.children()) {
    if (member.key() == key) {
      return std::string(member.text());
    }
  }
  return {};
}

class Captures : public testing::Test {
 protected:
  void SetUp() override {
    const std::string path = test::shared_path("clients/captures.json");
    if (path.empty()) {
      GTEST_SKIP() << "the captures are not beside the checkout";
    }
    world::Report report;
    std::size_t values = 0;
    const world::JsonTree captures =
        parse_json({path, test::read_file(path)}, values, report).value();
    for (const world::Json& capture : captures.children()) {
      std::string& bytes = sessions[field(capture, "client") + " " + field(capture, "scenario")];
      const std::string hex = field(capture, "hex");
      for (std::size_t at = 0; at < hex.size(); at += 3) {
        bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
      }
    }
  }

  /// All that one client sent in one scenario.
  std::map<std::string, std::string> sessions;
};

TEST_F(Captures, DecodeAlikeWhereverTheyAreSplit) {
  ASSERT_GT(sessions.size(), 40U);
  for (const auto& [name, all] : sessions) {
    const std::string_view bytes = all;
    const Decoded whole = decode({bytes});
    std::vector<std::string_view> single_bytes;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      ASSERT_TRUE(decode({bytes.substr(0, at), bytes.substr(at)}) == whole) << name << " at " << at;
      single_bytes.push_back(bytes.substr(at, 1));
    }
    EXPECT_TRUE(decode(single_bytes) == whole) << name;
  }
}

TEST_F(Captures, GiveTheLinesThatWereTyped) {
  for (const char* client : {"telnet", "plink", "tt++", "kbtin", "nc"}) {
    const std::vector<Input> inputs = decode({sessions.at(client + std::string(" line"))}).inputs;
    std::string typed;
    for (std::size_t i = 0; i < 5; ++i) {
      typed += inputs.at(i).text + "|";
    }
    EXPECT_EQ(typed, "look||ac|é日😀|x|") << client;
  }
}

TEST_F(Captures, TellWhatEachClientCanShow) {
  const auto terminal = [&](const char* name) {
    return decode({sessions.at(name)}).state.terminal;
  };
  EXPECT_EQ(terminal("telnet offers"), (Terminal{100, 40, true, true, false}));
  EXPECT_EQ(terminal("tt++ offers"), (Terminal{100, 40, true, true, false}));
  EXPECT_EQ(terminal("tf5 offers"), (Terminal{99, 36, true, false, false}));
  EXPECT_EQ(terminal("nc offers"), Terminal());
}

}  // namespace
}  // namespace net
