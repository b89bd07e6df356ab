#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/table.h"
#include "tests/support/test_server.h"
#include "world/load/load.h"

namespace test {
namespace {

using namespace world;
using testing::HasSubstr;

class SampleDungeon : public testing::Test {
 protected:
  void SetUp() override {
    if (path.empty()) {
      GTEST_SKIP() << "the sample dungeon is not beside the checkout";
    }
  }

  static Outcome fight_alone(const WorldPointer& world, std::uint64_t seed, bool with_knife) {
    Table table(world, {kAnn}, seed);
    table.go(kAnn, "n");
    table.handle(kAnn, "break", "chair");
    table.take(kAnn, "woodenleg");
    table.go(kAnn, "n");
    if (with_knife) {
      table.go(kAnn, "w");
      table.take(kAnn, "bigknife");
      table.go(kAnn, "e");
    }
    table.go(kAnn, "e");
    table.take(kAnn, "key");
    table.go(kAnn, "w");
    table.handle(kAnn, "use", "key");
    table.go(kAnn, "n");
    for (int round = 0; round < 10; ++round) {
      table.act(kAnn, turn_action::Attack{});
    }
    return table.game.progress.outcome;
  }

  const std::string path = shared_path("worlds/dungeon.json");
};

TEST_F(SampleDungeon, LoadsWithoutAWarning) {
  const Loaded loaded = load_world(path);
  EXPECT_EQ(loaded.report.text(), "");
  EXPECT_EQ(loaded.counts.rooms, 6U);
  EXPECT_EQ(loaded.counts.exits, 10U);
}

TEST_F(SampleDungeon, AsPrintedIsRefusedForItsCommasAndThenForItsNode) {
  Source source{"printed.json", read_file(shared_path("worlds/dungeon-as-printed.json"))};
  EXPECT_THAT(load_world("d", {source}).report.text(),
              testing::StartsWith("printed.json:26:6: error: a comma is missing here\n"));
  for (int comma = 0; comma < 2; ++comma) {
    source.text = replaced(source.text, "    }\n    {", "    },\n    {");
  }
  const std::vector<Diagnostic> diagnostics = load_world("d", {source}).report.diagnostics();
  EXPECT_EQ(diagnostics.size(), 3U);
  for (const Diagnostic& diagnostic : diagnostics) {
    EXPECT_EQ(diagnostic.message, "'1stroom' names no node of the graph; did you mean '1st room'?");
  }
}

TEST_F(SampleDungeon, ALoneHeroAlwaysWinsWithTheKnifeAndLosesWithTheChairLeg) {
  const WorldPointer world = world_at(path);
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    EXPECT_EQ(fight_alone(world, seed, true), Outcome::Victory) << seed;
    EXPECT_EQ(fight_alone(world, seed, false), Outcome::Defeat) << seed;
  }
}

TEST_F(SampleDungeon, APartyWinsItByItsSolutionWithEveryWayOfUsingTheKey) {
  for (const char* unlock : {"use the key", "use key on door", "use key on north", "unlock door"}) {
    TestServer server(test_settings(), {test_world("green"), world_at(path)});
    Client& ann = server.log_in("ann");
    Client& bob = server.log_in("bob");
    ann.type({"play dungeon"});
    bob.type({"join " + server.code_of("ann")});
    for (const std::string line :
         {"take the left torch", "north", "north", "west", "take the knife", "east", "east",
          "take the key", "west", unlock, "north", "attack the ogre"}) {
      ann.type({line});
      if (direction_named(line)) {
        bob.type({line});
      }
    }
    server.wait(std::chrono::seconds(30));
    EXPECT_THAT(bob.read(), HasSubstr("\nVictory!\n")) << unlock;
  }
}

}  // namespace
}  // namespace test
