#include "world/generate/generate.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test_server.h"
#include "world/analysis/balance.h"
#include "world/analysis/lint.h"
#include "world/load/world_files.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using world::generate::Adventure;

Adventure adventure(std::uint64_t seed, int rooms, const std::string& theme = {}) {
  return world::generate::generate({seed, rooms, source_path("data/themes"), "made", theme});
}

/// The same from the binary, which is several times as quick as code that is linked with the tests.
Adventure written(std::uint64_t seed, int rooms, const std::string& theme = {}) {
  const Scratch home;
  std::vector<std::string> words{
      "generate",           "--out", "made", "--seed", std::to_string(seed), "--rooms",
      std::to_string(rooms)};
  if (!theme.empty()) {
    words.push_back("--theme=" + theme);
  }
  if (const Ran ran = rushlight(words, home); ran.status != 0) {
    throw std::runtime_error(ran.errors);
  }
  Adventure made;
  for (const auto& entry : std::filesystem::directory_iterator(home.path("made"))) {
    made.files[entry.path().filename()] = read_file(entry.path());
  }
  return made;
}

WorldPointer checked(const Adventure& made) {
  std::vector<world::Source> sources;
  sources.reserve(made.files.size());
  for (const auto& [name, text] : made.files) {
    sources.push_back({name, text});
  }
  world::Loaded loaded = world::load_world("made", sources);
  if (loaded.world) {
    lint(loaded);
  }
  if (!loaded.report.text().empty()) {
    throw std::runtime_error(loaded.report.text());
  }
  return loaded.world;
}

/// The commands in the plainest hint.
std::vector<std::string> advice(Client& player) {
  std::string hint = player.ask("hint");
  while (hint.find("For a plainer hint") != std::string::npos) {
    hint = player.ask("hint");
  }
  std::replace(hint.begin(), hint.end(), '\n', ' ');
  std::vector<std::string> commands;
  for (std::size_t open = hint.find('\''); open != std::string::npos;) {
    const std::size_t close = std::min(hint.find("',", open), hint.find("'.", open));
    commands.push_back(hint.substr(open + 1, close - open - 1));
    open = hint.find('\'', close + 1);
  }
  return commands;
}

/// A hero too strong to lose, who does nothing but what the hints say.
class Follower {
 public:
  explicit Follower(Adventure made)
      : world_(strengthened(std::move(made))),
        server_(test_settings(), {test_worlds()[0], world_}) {
    ann_.type({"play made", "1", "auto"});
  }

  /// False once the game is won.
  bool follow_a_hint() {
    std::vector<std::string> commands = advice(ann_);
    // A step through a gate comes straight after the deed that opens it.
    if (const std::size_t count = commands.size(); stops_at_gates && count > 2 &&
                                                   world::direction_named(commands[count - 1]) &&
                                                   !world::direction_named(commands[count - 2])) {
      commands.pop_back();
    }
    for (const std::string& command : commands) {
      std::string answer = ann_.ask(command);
      const bool was_attacked = is_fighting();
      for (int turns = 0; turns < 100 && is_fighting(); ++turns) {
        server_.wait(std::chrono::seconds(1));
      }
      answer += ann_.read();
      transcript += "> " + command + "\n" + answer;
      if (answer.find(world_->victory.substr(0, 30)) != std::string::npos) {
        return false;
      }
      if (was_attacked && command.starts_with("go to")) {
        break;
      }
    }
    return true;
  }

  void type(const std::string& line) { transcript += "> " + line + "\n" + ann_.ask(line); }

  std::string transcript;
  bool stops_at_gates = false;

 private:
  static WorldPointer strengthened(Adventure made) {
    made.files["game.json"] =
        replaced(made.files["game.json"], R"("hp": 20,)", R"("hp": 9000, "strength": 200,)");
    return checked(made);
  }

  bool is_fighting() {
    const mud::Player& player = *server_.core.players.find_connected("ann");
    return player.instance->state().fight_of(player.id) != nullptr;
  }

  WorldPointer world_;
  TestServer server_;
  Client& ann_ = server_.log_in("ann");
};

TEST(Generate, TheSameSeedGivesTheSameBytesAndAnotherDoesNot) {
  const Adventure first = adventure(7, 14, "manor");
  EXPECT_EQ(first.files, written(7, 14, "manor").files);
  EXPECT_NE(first.files, written(8, 14, "manor").files);
  EXPECT_EQ(checked(first)->title, first.title);
}

TEST(Generate, EverySizeHasItsRoomsAndNoWarning) {
  std::uint64_t seed = 100;
  for (const int rooms :
       {6, 6, 6, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 13, 16, 19, 20, 23, 33, 34, 200}) {
    EXPECT_EQ(checked(written(++seed, rooms))->rooms.size(), rooms) << "seed " << seed;
  }
}

TEST(Generate, RefusesASizeOutsideItsLimits) {
  EXPECT_THAT([] { return adventure(1, 5); },
              testing::ThrowsMessage<std::runtime_error>(
                  "an adventure must have from 6 to 200 rooms, not 5"));
  EXPECT_THROW(static_cast<void>(adventure(1, 201)), std::runtime_error);
}

class EachTheme : public testing::TestWithParam<std::string> {};

std::vector<std::string> theme_names() {
  std::vector<std::string> names;
  for (const std::string& path : source_files("data/themes", ".json")) {
    if (path.find("/common/") == std::string::npos) {
      names.push_back(world::world_id(path));
    }
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Generate, EachTheme, testing::ValuesIn(theme_names()),
                         [](const auto& each) { return each.param; });

TEST_P(EachTheme, FortyRoomsHaveLoopsShortcutsRisingDangerAndNoRepeatedProse) {
  const Adventure made = written(3, 40, GetParam());
  const WorldPointer world = checked(made);
  std::set<std::string> names;
  std::set<std::string> openings;
  std::size_t exits = 0;
  for (const auto& [id, room] : world->rooms) {
    names.insert(room.name);
    openings.insert(room.description.standard.substr(0, 40));
    exits += room.exits.size();
    EXPECT_FALSE(room.extras.empty()) << room.key;
  }
  EXPECT_EQ(names.size(), 40U);
  EXPECT_EQ(openings.size(), 40U);
  EXPECT_GE(exits / 2, 39U + 3 + 2) << "a tree, three loops and two shortcuts";

  const world::Encounter& first = world->encounters.front();
  const world::Encounter& boss = world->encounters.back();
  EXPECT_EQ(first.level, 1);
  EXPECT_EQ(boss.level, 5);
  // With other dice than those that it was tuned with.
  for (const std::vector<world::ClassId>& party : parties_of(*world)) {
    if (party.size() > 1 && party != world->class_order) {
      continue;
    }
    const world::Balance last = simulate(*world, boss, party, 10, 99);
    EXPECT_GE(last.wins, 6);
    EXPECT_GE(last.rounds, 4);
    EXPECT_LE(last.health, 0.72);
    EXPECT_EQ(simulate(*world, first, party, 3, 99).wins, 3);
  }
}

// At this size nearly every puzzle of the theme is used.
TEST_P(EachTheme, IsWonByDoingWhatTheHintsSay) {
  Follower follower(written(5, 76, GetParam()));
  int hints = 0;
  while (hints < 120 && follower.follow_a_hint()) {
    ++hints;
  }
  EXPECT_LT(hints, 120) << follower.transcript.substr(follower.transcript.size() - 3000);
  EXPECT_GE(hints, 16);
}

TEST(Generate, TheHintsFindWhatHasBeenDropped) {
  Follower follower(written(2, 30, "manor"));
  int hints = 0;
  for (; hints < 120 && follower.follow_a_hint(); ++hints) {
    if (hints % 3 == 0) {
      follower.type("drop all");
    }
  }
  EXPECT_LT(hints, 120) << follower.transcript.substr(follower.transcript.size() - 3000);
}

TEST(Generate, TheHintsLeadThroughAGateBeforeTheyTellOfWhatIsBeyond) {
  Follower follower(written(1, 6, "manor"));
  follower.stops_at_gates = true;
  int hints = 0;
  while (hints < 20 && follower.follow_a_hint()) {
    ++hints;
  }
  EXPECT_LT(hints, 20) << follower.transcript;
}

/// The error for a copy of a theme with one change, without its path; and the line of that change.
std::pair<std::string, std::string> fault_of(std::string_view from, std::string_view to) {
  const std::string text = read_file(source_path("data/themes/manor.json"));
  const auto change = text.begin() + static_cast<std::ptrdiff_t>(text.find(from));
  const std::string line = ":" + std::to_string(std::count(text.begin(), change, '\n') + 1) + ":";
  Scratch scratch;
  const std::string path = scratch.write("mine.json", replaced(text, from, to));
  try {
    static_cast<void>(written(1, 76, path));
  } catch (const std::runtime_error& error) {
    return {replaced(error.what(), "rushlight: " + path, ""), line};
  }
  return {"no error", line};
}

TEST(Generate, ABadThemeNamesItsLineAndTheCause) {
  const std::vector<std::array<const char*, 3>> cases{
      {R"("kind": "tool")", R"("kind": "tol")",
       "unknown kind of puzzle 'tol'; did you mean 'tool'?"},
      {R"("refusal": "The briars)", R"("refusl": "The briars)",
       "nothing uses 'refusl'; did you mean 'refusal'?"},
      {R"("refusal": "The briars)", R"("word": "The briars)", "nothing here is called 'refusal'"},
      {R"("extras": {"herons)", R"("extars": {"herons)", "unknown key 'extars' in a room"},
      {R"("spots": ["against the gatepost", "under the lodge window"],)", "", "needs 'spots'"},
      {R"("name": "Lodge Gates")", R"("name": 7)", "'name' must be a text, not a number"},
      {R"("name": "Lodge Gates")", R"("name": "A", "name": "B")", "'name' is given twice"},
      {R"("name": "Lodge Gates",)", R"("name": "Lodge Gates")", "error: "},
      {R"("role": "quick")", R"("role": "slow")", "unknown role 'slow'"},
      {R"("remedy-verb": "drink")", R"("remedy-verb": "a <remedy-verb>")", "leads back to itself"},
      {R"("resistances": {"slashing": -25})", R"("strength": 90)",
       "no strength makes 'topiary-peacock' a fair fight"},
  };
  for (const auto& [from, to, cause] : cases) {
    const auto [message, line] = fault_of(from, to);
    EXPECT_THAT(message, AllOf(StartsWith(line), HasSubstr(cause))) << to;
  }
}

TEST(GenerateCommand, WritesAWorldThatPlaysAndOverwritesNothing) {
  const Scratch home;
  const std::vector<std::string> command{"generate", "--seed", "4",   "--rooms",
                                         "8",        "--out",  "mine"};
  const Ran ran = rushlight(command, home);
  const Adventure expected = adventure(4, 8);
  EXPECT_EQ(ran.status, 0) << ran.errors;
  EXPECT_THAT(ran.output, AllOf(StartsWith("Wrote \"" + expected.title + "\", 8 rooms"),
                                HasSubstr("  mine/game.json\n"), HasSubstr(" play mine\n")));
  for (const auto& [name, text] : expected.files) {
    EXPECT_EQ(read_file(home.path("mine/" + name)), text);
  }
  EXPECT_THAT(rushlight({"play", "mine"}, home, "1\n").output, HasSubstr("New quest"));

  const Ran again = rushlight(command, home);
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.errors, HasSubstr("mine exists already, and is left as it is"));
}

TEST(GenerateCommand, SaysWhatIsWrongAndWritesNothing) {
  const Scratch home;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--out", "x"}, "expected --seed N"},
      {{"--seed", "1"}, "expected --out FOLDER"},
      {{"--seed", "1", "--rooms", "4294967326", "--out", "x"}, "--rooms must be from 6 to 200"},
      {{"--seed", "1", "--theme", "moon", "--out", "x"},
       "no theme or file called 'moon'; the themes"},
      {{"--seed", "1", "--out", "town"}, "it would replace the bundled world"},
  };
  for (auto [words, cause] : cases) {
    words.insert(words.begin(), "generate");
    const Ran ran = rushlight(words, home);
    EXPECT_NE(ran.status, 0);
    EXPECT_THAT(ran.errors, HasSubstr(cause));
    EXPECT_THAT(ran.output, IsEmpty());
  }
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

}  // namespace
}  // namespace test
