#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Ann, who is a builder, and Bob at the gate of the keep.
class Building : public testing::Test {
 protected:
  Building() {
    ann.type({"play keep"});
    bob.type({"join " + server.code_of("ann")});
  }
  void TearDown() override { EXPECT_EQ(server.core.env.metrics.faults, 0); }

  [[nodiscard]] bool is_meddled() const {
    return server.core.players.find_connected("ann")->instance->game.progress.builder_acted;
  }

  TestServer server;
  Client& ann = server.log_in("ann", mud::Role::Builder);
  Client& bob = server.log_in("bob");
};

TEST_F(Building, GotoTakesThePartyByIdOrNameAndMarksTheGame) {
  ann.ask("inspect");
  EXPECT_EQ(ann.ask("goto thrown"), "Did you mean throne?\n");
  EXPECT_FALSE(is_meddled());
  EXPECT_THAT(ann.ask("goto throne room"), HasSubstr("A big chair."));
  EXPECT_THAT(bob.ask("look"), StartsWith("Throne Room\n"));
  EXPECT_TRUE(is_meddled());
}

TEST_F(Building, InspectShowsWhatIsHiddenAndWhereItIsDefined) {
  ann.type({"set width 1000", "take torch", "goto hall"});
  const std::string shown = ann.ask("inspect");
  const std::string file = source_path("tests/worlds/keep.json");
  EXPECT_THAT(shown, StartsWith("Room hall of keep (" + file +
                                ":43)\nExit north: to throne, distance 1, locked"));
  EXPECT_THAT(shown, HasSubstr("Exit down: to crypt, distance 1, hidden"));
  EXPECT_THAT(shown, HasSubstr("Game statuses: light (6 left)\n"));
  EXPECT_EQ(ann.ask("inspect rug"), "Item rug: rug, fixed (" + file + ":47)\n  Actions: move\n");
  EXPECT_EQ(ann.ask("inspect troll"), "troll: troll, not in view (" + file + ":60)\n");
}

TEST_F(Building, ResetLetsAPuzzleBeTriedAgain) {
  ann.type({"take key", "goto hall"});
  const std::string before = ann.ask("look");
  ann.type({"move rug", "break stool", "use key"});
  ASSERT_NE(ann.ask("look"), before);
  ann.ask("reset");
  EXPECT_EQ(ann.ask("look"), before);
  EXPECT_EQ(ann.ask("i"), "You carry: iron key.\n");

  ann.type({"goto throne", "attack troll", "reset game"});
  EXPECT_THAT(ann.ask("y"), HasSubstr("iron key"));
  EXPECT_THAT(ann.ask("party"), HasSubstr("Bob: 10 of 10 hp, Gate"));
  EXPECT_THAT(ann.ask("i"), Not(HasSubstr("key")));
}

TEST_F(Building, SpawnPurgeAndHeal) {
  EXPECT_EQ(ann.ask("spawn gold ring"), "You conjure the gold ring.\n");
  EXPECT_EQ(ann.ask("take ring"), "You take the gold ring.\n");
  EXPECT_THAT(ann.ask("spawn ghost"), HasSubstr("The ghost attacks"));
  server.wait(std::chrono::seconds(65));
  ASSERT_THAT(ann.ask("party"), testing::ContainsRegex(": [0-9] of 10"));
  EXPECT_THAT(ann.ask("purge ghost"), HasSubstr("You purge the ghost.\nThe fight is over."));
  ann.type({"heal", "heal bob"});
  EXPECT_THAT(ann.ask("party"), Not(testing::ContainsRegex(": [0-9] of 10")));
}

TEST_F(Building, FlagSwitchesAStatusOfTheGameOrTheHero) {
  ann.ask("goto hall");
  EXPECT_EQ(ann.ask("flag light"), "The status \"light\" is set.\n");
  ann.ask("flag warned on hero");
  EXPECT_THAT(ann.ask("look"), HasSubstr("Spooky."));
  EXPECT_THAT(bob.ask("look"), HasSubstr("Banners."));
  ann.ask("flag light");
  EXPECT_THAT(bob.ask("look"), HasSubstr("Darkness."));
  EXPECT_EQ(ann.ask("flag lihgt"), "Did you mean light?\n");
}

TEST(Draft, IsOpenOnlyToBuildersAndTheirParties) {
  TestServer server(test_settings(), {test_world("green"), world_of(R"({"game": {"draft": true},
      "graph": [{"id": "a", "name": "Scaffold"}], "rooms": {"a": {"description": "Planks."}}})")});
  Client& ann = server.log_in("ann", mud::Role::Builder);
  Client& bob = server.log_in("bob");
  Client& cy = server.log_in("cy");
  EXPECT_EQ(bob.ask("adventures"), "This server has no adventures.\n");
  EXPECT_THAT(bob.ask("play inline"), StartsWith("There is no adventure \"inline\". 'adventures'"));
  ann.ask("play inline");
  const std::string join = "join " + server.code_of("ann");
  EXPECT_THAT(bob.ask(join), HasSubstr("Scaffold"));
  ann.ask("leave");
  EXPECT_EQ(cy.ask(join), "That party is in a draft, and has no builder with it.\n");
}

}  // namespace
}  // namespace test
