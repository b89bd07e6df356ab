#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "tests/support/process.h"
#include "tests/support/worlds.h"

namespace test {
namespace {

namespace fs = std::filesystem;

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

/// A fenced block of the page.
struct Example {
  std::string language;
  std::string text;
  std::string last_quoted;  ///< The last `code` in the prose before it.
};

std::vector<Example> tutorial_examples() {
  std::vector<Example> examples;
  std::string quoted;
  bool inside = false;
  for (const std::string& line : split(read_file(source_path("docs/tutorial.md")), '\n')) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) {
        examples.push_back({line.substr(3), "", quoted});
      }
    } else if (inside) {
      examples.back().text += line + "\n";
    } else if (const std::size_t end = line.rfind('`'); end != std::string::npos && end > 0) {
      const std::size_t start = line.rfind('`', end - 1) + 1;
      quoted = line.substr(start, end - start);
    }
  }
  return examples;
}

/// Does as the page says: a `diff` edits world.json, a `json` block is saved, a `console` block is
/// run, and a `text` block is played to a win.
class Tutorial : public testing::Test {
 protected:
  void follow(const Example& example) {
    SCOPED_TRACE(example.text);
    if (example.language == "diff") {
      edit(example.text);
    } else if (example.language == "json") {
      home.write(example.last_quoted, example.text);
    } else if (example.language == "console") {
      run_console(example.text);
    } else if (example.language == "text") {
      win(example.text);
    }
  }

  Scratch home;
  int wins = 0;
  bool with_analysis = false;  ///< Whether to run the solver and the map too.

 private:
  void edit(const std::string& diff) {
    std::string before;
    std::string after;
    for (const std::string& line : split(diff, '\n')) {
      before += line.starts_with('+') ? "" : line.substr(1) + "\n";
      after += line.starts_with('-') ? "" : line.substr(1) + "\n";
    }
    const std::string name = "mill/mill/world.json";
    home.write(name, replaced(read_file(home.path(name)), before, after));
  }

  /// Each line that is shown, up to any "...", must be printed.
  void run_console(const std::string& session) {
    if (!with_analysis && (session.starts_with("$ rushlight check --solve") ||
                           session.starts_with("$ rushlight map"))) {
      return;
    }
    constexpr std::string_view kPrompt = "$ rushlight ";
    Ran ran;
    for (const std::string& line : split(session, '\n')) {
      if (line.starts_with(kPrompt)) {
        ran = rushlight(split(line.substr(kPrompt.size()), ' '), home);
      } else {
        EXPECT_THAT(ran.errors + ran.output, HasSubstr(line.substr(0, line.find("..."))));
      }
    }
  }

  void win(const std::string& commands) {
    EXPECT_EQ(rushlight({"check", "mill"}, home).errors, "");
    for (const char* seed : {"1", "2", "3", "4", "5"}) {
      EXPECT_THAT(rushlight({"play", "mill", "--seed", seed}, home, commands).output,
                  EndsWith("Victory!\n"));
    }
    const std::string all_but_last = commands.substr(0, commands.rfind('\n', commands.size() - 2));
    EXPECT_THAT(rushlight({"play", "mill"}, home, all_but_last).output, Not(HasSubstr("Victory!")));
    ++wins;
  }
};

TEST_F(Tutorial, ItsWorldsLoadAndAreWonAndFriendsCanJoin) {
  for (const Example& example : tutorial_examples()) {
    follow(example);
  }
  EXPECT_EQ(wins, 2);

  home.write("clutter/not-a-world.json", "[");
  Server server(home, {"--worlds.dir=mill"});
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  ann->write("play mill\r\n");
  ann->expect("Party code: ");
  bob->write("join " + ann->expect("\n"));
  bob->expect("Mill Lane");
  EXPECT_THAT(server.stop(), Not(HasSubstr("error")));
}

TEST_F(Tutorial, TheSolverAndTheMapDoAsItShows) {
  with_analysis = true;
  for (const Example& example : tutorial_examples()) {
    follow(example);
  }
  EXPECT_THAT(read_file(home.path("mill.svg")), HasSubstr("Wheel Pit"));
}

TEST(NewWorld, FillsAnEmptyFolderAndPointsToTheSchema) {
  const Scratch home;
  fs::create_directory(home.path("cave"));
  ASSERT_EQ(rushlight({"new", "cave/"}, home).status, 0);
  EXPECT_EQ(world_at(home.path("cave"))->id, "cave");
  EXPECT_THAT(read_file(home.path("cave/cave/world.json")),
              HasSubstr(R"("$schema": "./.world.schema.json")"));
  EXPECT_EQ(read_file(home.path("cave/cave/.world.schema.json")),
            read_file(source_path("data/schema/world.schema.json")));
  EXPECT_THAT(read_file(home.path("cave/cave/.luarc.json")), HasSubstr(".annotations"));
  EXPECT_EQ(read_file(home.path("cave/cave/.annotations/rushlight.lua")),
            read_file(source_path("data/schema/rushlight.lua")));
}

TEST(NewWorld, PrintsCommandsThatAShellRuns) {
  const Scratch home;
  const std::vector<std::string> lines =
      split(rushlight({"new", "Ann's $5 worlds/cave"}, home).output, '\n');
  const auto run_printed = [&](const std::string& subcommand, const std::string& more) {
    const auto line = std::find_if(lines.begin(), lines.end(), [&](const std::string& one) {
      return one.starts_with("  ") && one.find(" " + subcommand + " ") != std::string::npos;
    });
    Process shell({"/bin/sh", "-c", (line != lines.end() ? *line : "false") + more + " 2>&1"}, home,
                  Process::Talks::OverSocket);
    std::string output = shell.console->read_to_end();
    EXPECT_EQ(shell.wait(), 0) << output;
    return output;
  };
  EXPECT_THAT(run_printed("play", " </dev/null"), HasSubstr("Mill Lane"));
  EXPECT_THAT(run_printed("serve", " --dry-run"), Not(HasSubstr("error")));
}

TEST(NewWorld, NeverOverwrites) {
  Scratch home;
  home.write("file", "mine");
  home.write("full/.notes", "mine");
  fs::create_symlink("nowhere", home.path("link"));
  ASSERT_EQ(rushlight({"new", "twice"}, home).status, 0);
  home.write("twice/twice/world.json", "mine");
  for (const std::string name : {"file", "full", "link", "twice"}) {
    const Ran ran = rushlight({"new", name}, home);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, HasSubstr(name + " exists already"));
  }
  EXPECT_EQ(read_file(home.path("file")), "mine");
  EXPECT_EQ(read_file(home.path("twice/twice/world.json")), "mine");
  EXPECT_FALSE(fs::exists(home.path("full/full")));
  EXPECT_FALSE(fs::exists(home.path("nowhere")));
}

TEST(NewWorld, RefusesANameThatCouldNotBeServed) {
  const Scratch home;
  for (const std::string name : {".hidden", "backup~", "town", "two\nlines"}) {
    const Ran ran = rushlight({"new", name}, home);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, HasSubstr("a world cannot be called"));
    EXPECT_FALSE(fs::exists(home.path(name)));
  }
  EXPECT_EQ(rushlight({"new"}, home).status, 2);
  EXPECT_EQ(rushlight({"new", ""}, home).status, 2);
}

}  // namespace
}  // namespace test
