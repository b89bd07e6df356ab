// Each file in tests/transcripts/ is a test. Its lines are:
//   # comment
//   ! bundled | ! seed N      before any other: the bundled worlds, not the tests'; the seed
//   ! login NAME | ! guest NAME | ! drop NAME | ! wait SECONDS
//   NAME> a line typed; {NAME} in it is the code of that player's party
//   NAME| a line received. Prompts, and the output of a first login, are left out.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <optional>

#include "tests/support/files.h"
#include "tests/support/test_realm.h"
#include "world/text/unicode.h"

namespace test {
namespace {

class Performance {
 public:
  /// Plays the input lines of a transcript, and returns it with the output that they got.
  std::string play(std::string_view script) {
    std::string result;
    while (!script.empty()) {
      const std::string_view line = world::take_line(script);
      std::string_view rest = line;
      const std::string first(world::take_word(rest));
      if (first.ends_with('|')) {
        continue;
      }
      result.append(line).append("\n");
      if (first == "!") {
        direct(rest);
      } else if (first.ends_with('>')) {
        client(first.substr(0, first.size() - 1)).type({with_codes(std::string(rest))});
      }
      result += output();
    }
    return result;
  }

 private:
  TestRealm& server() {
    if (!server_) {
      server_.emplace(test_settings(), worlds_, seed_);
    }
    return *server_;
  }

  Client& client(const std::string& name) { return *clients_.at(name); }

  void direct(std::string_view rest) {
    const std::string_view word = world::take_word(rest);
    const std::string argument(rest);
    if (word == "bundled") {
      worlds_ = {world_at(source_path("data/worlds/town")),
                 world_at(source_path("data/worlds/sluice.json"))};
    } else if (word == "seed") {
      seed_ = std::stoul(argument);
    } else if (word == "wait") {
      server().wait(std::chrono::seconds(std::stoi(argument)));
    } else if (word == "drop") {
      client(argument).drop();
    } else if (word == "guest") {
      clients_[argument] = &server().connect();
      client(argument).ask("guest");
    } else if (word == "login") {
      if (!clients_.insert_or_assign(argument, &server().log_in(argument)).second) {
        return;
      }
      client(argument).read();
    } else {
      throw std::invalid_argument("unknown directive " + std::string(word));
    }
  }

  std::string with_codes(std::string line) {
    for (const auto& [name, one] : clients_) {
      if (line.find("{" + name + "}") != std::string::npos) {
        line = replaced(line, "{" + name + "}", server().code_of(name));
      }
    }
    return line;
  }

  std::string output() {
    std::string lines;
    for (const auto& [name, one] : clients_) {
      const std::string text = one->read();
      for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = world::take_line(rest);
        lines += name + (line.empty() ? "|" : "| ") + std::string(line) + "\n";
      }
    }
    return lines;
  }

  std::vector<WorldPointer> worlds_ = test_worlds();
  std::uint64_t seed_ = 1;
  std::optional<TestRealm> server_;
  std::map<std::string, Client*> clients_;
};

std::string stem(const std::string& path) { return std::filesystem::path(path).stem().string(); }

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, PlaysAsWritten) {
  const std::string expected = read_file(GetParam());
  const std::string actual = Performance().play(expected);
  const std::string kept = binary_path() + "-" + stem(GetParam()) + ".actual";
  if (actual != expected) {
    std::ofstream(kept) << actual;
  }
  EXPECT_TRUE(actual == expected) << "Read the difference:\n  diff " << GetParam() << " " << kept;
}

INSTANTIATE_TEST_SUITE_P(All, Transcript,
                         testing::ValuesIn(source_files("tests/transcripts", ".txt")),
                         [](const auto& file) { return stem(file.param); });

}  // namespace
}  // namespace test
