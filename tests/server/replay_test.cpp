#include <gmock/gmock.h>

#include <filesystem>

#include "mud/host/changes.h"
#include "tests/support/process.h"
#include "tests/support/test_server.h"
#include "world/text/unicode.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    paths.push_back(entry.path().string());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// Whether every line of `part` is in `whole`, in the same order.
bool is_within(std::string_view part, std::string_view whole) {
  for (std::size_t at = 0; !part.empty();) {
    if (at = whole.find(world::take_line(part), at); at == std::string_view::npos) {
      return false;
    }
  }
  return true;
}

TEST(Replay, ShowsWhatPlayShowedAndNamesTheFirstActionThatDiverges) {
  Scratch home;
  const std::string keep = read_file(source_path("tests/worlds/keep.json"));
  home.write("keep.json", keep);
  const Ran played = rushlight({"play", "keep.json", "--seed", "3", "--record", "game"}, home,
                               "take sword\ntake key\nsay a secret\nn\nuse key\nn\nauto\nattack\n");
  const Ran replayed = rushlight({"replay", "game"}, home);
  EXPECT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_THAT(replayed.output, HasSubstr("You hit the troll with the long sword for 4 damage."));
  EXPECT_TRUE(is_within(replayed.output, played.output)) << replayed.output;
  EXPECT_THAT(read_file(home.path("game")), Not(HasSubstr("secret")));

  home.write("keep.json", replaced(keep, R"("hp": 14, "damage": 5)", R"("hp": 14, "damage": 1)"));
  const Ran changed = rushlight({"replay", "game"}, home);
  EXPECT_EQ(changed.status, 1);
  EXPECT_EQ(changed.errors,
            "The world 'keep' differs from the one that was recorded.\nrushlight: game: action 8 "
            "(Hero: attack) is the first that does not go as it was recorded\n");

  EXPECT_THAT(rushlight({"replay", "keep.json"}, home).errors, HasSubstr("it is not a recording"));
  EXPECT_THAT(rushlight({"play", "keep.json", "--record", "keep.json"}, home).errors,
              HasSubstr("is left as it is"));
}

TEST(Replay, ADayInTheTownGoesTheSameWay) {
  const Scratch home;
  const std::string hours(144, '\n');
  const Ran played = rushlight({"play", "town", "--seed", "1", "--record", "game"}, home,
                               "w\n" + hours + "sw\ns\nbet 1\n" + hours);
  const Ran replayed = rushlight({"replay", "game"}, home);
  EXPECT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_THAT(
      replayed.output,
      testing::AllOf(HasSubstr("The watchman arrives"), HasSubstr("Honest Jarvis says"),
                     HasSubstr("The rain stops"), HasSubstr("The Fen Gate is now locked.")));
}

TEST(Replay, ARecordingOfVersionOnePlaysToItsEnd) {
  const Ran ran = rushlight({"replay", source_path("tests/stores/version-1.recording"), "--world",
                             source_path("tests/worlds/puzzles.json")},
                            Scratch());
  EXPECT_EQ(ran.status, 0) << ran.errors;
  EXPECT_THAT(ran.output, testing::EndsWith("Victory!\n"));
}

TEST(Replay, AServersRecordingHasEveryPlayerAndTimeoutAndAReloadStartsAnother) {
  const Scratch home;
  mud::Settings settings = test_settings();
  settings.recordings = home.path("recordings");
  TestServer server(settings);
  Client& ann = server.log_in("ann", mud::Role::Admin);
  Client& bob = server.log_in("bob");
  ann.ask("play keep");
  bob.type({"join " + server.code_of("ann"), "chat a secret", "take club"});
  ann.type({"party mode leader", "take key", "north", "use key", "north", "attack"});
  server.wait(std::chrono::seconds(40));
  const std::string seen = bob.read();
  const std::string first = files_in(settings.recordings).at(0);
  EXPECT_THAT(read_file(first), Not(HasSubstr("secret")));

  const Ran replayed = rushlight({"replay", first, "--as", "bob"}, home);
  EXPECT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_THAT(replayed.output, HasSubstr("Time is up, so your turn is played for you."));
  EXPECT_TRUE(is_within(replayed.output, seen)) << replayed.output;
  EXPECT_THAT(rushlight({"replay", first}, home).output,
              HasSubstr("Ann| You take the iron key.\nBob| Ann takes the iron key.\n"));
  EXPECT_THAT(ann.ask("bug it hurts") + ann.ask("set width 1000") + ann.ask("bugs"),
              HasSubstr(first + ", after action "));

  mud::apply_changes(server.core,
                     {.worlds = {world::load_world(source_path("tests/worlds/keep.json"))}});
  server.wait(std::chrono::seconds(40));
  const std::vector<std::string> both = files_in(settings.recordings);
  ASSERT_EQ(both.size(), 2U);
  const Ran second = rushlight({"replay", both[1]}, home);
  EXPECT_EQ(second.status, 0) << second.errors;
  EXPECT_THAT(second.output, HasSubstr("Bob| Throne Room"));
}

}  // namespace
}  // namespace test
