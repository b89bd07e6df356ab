// Several commands on a line, aliases and `again`.

#include <gmock/gmock.h>

#include "mud/session/session.h"
#include "tests/support/farm.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Farm counting_farm() {
  return {.game = kShared, .yard = R"("triggers": [{"action": "earn", "effect": {"gold": 1}}],
            "items": [{"id": "a", "name": "iron key", "destination": "inventory"},
                      {"id": "b", "name": "brass key", "destination": "inventory"}])"};
}

TEST(Lines, RunEachCommandInTurn) {
  Farmed farm(counting_farm());
  for (const char* line : {"n;s;earn", " north ; ; south;earn;",
                           "go north and then go south, then earn", "North. South. Earn."}) {
    const int before = farm.hero("ann").gold;
    EXPECT_THAT(farm.ann.ask(line), StartsWith("Shed\n")) << line;
    EXPECT_EQ(farm.hero("ann").gold, before + 1) << line;
  }
  EXPECT_THAT(farm.ann.ask("take the iron key and drop it"), HasSubstr("You drop the iron key."));
}

TEST(Lines, ASemicolonInSpeechOrAfterNoCommandRunsNothing) {
  Farmed farm(counting_farm());
  Client& bob = farm.player("bob");
  farm.ann.ask("alias tb tell bob");
  for (const std::string start : {"say", "'", "sa", "emote", "tell bob", "te bob", "gossip",
                                  "shout", "whisper bob", "tb", "wave;say"}) {
    bob.read();
    farm.ann.ask(start + " so, then earn;earn");
    EXPECT_THAT(bob.read(), HasSubstr("so, then earn;earn")) << start;
  }
  EXPECT_THAT(farm.ann.ask("tlel bob so;earn"), StartsWith("There is no command"));
  EXPECT_EQ(farm.hero("ann").gold, 0);
}

TEST(Lines, WaitForAnAnswerAndAreDroppedWithoutOne) {
  Farmed farm(counting_farm());
  EXPECT_THAT(farm.ann.ask("take key;earn"), StartsWith("Which do you mean"));
  EXPECT_EQ(farm.hero("ann").gold, 0);
  farm.ann.ask("iron");
  EXPECT_EQ(farm.hero("ann").gold, 1);
  farm.ann.type({"drop key", "take key;earn", "look", "look"});
  EXPECT_EQ(farm.hero("ann").gold, 1);
}

TEST(Lines, AreRepeatedByAgain) {
  Farmed farm(counting_farm());
  Client& bob = farm.player("bob");
  bob.type({"earn;earn", "again", "g", "!", "look;earn;g"});
  EXPECT_EQ(farm.hero("bob").gold, 10);
  bob.drop();
  farm.server.wait(std::chrono::hours(1));
  EXPECT_EQ(farm.server.log_in("bob").ask("g"), "There is nothing to repeat.\n");
}

TEST(Aliases, TakeArgumentsAndSeveralCommands) {
  Farmed farm(counting_farm());
  farm.player("bob");
  farm.ann.type({"alias gg get $1 key;give $1 to $2", "alias ss earn;say $*, I said",
                 "alias hi say hi; earn;wave", "alias fee say $5"});
  EXPECT_EQ(farm.ann.ask("gg iron bob"), "You take the iron key.\nYou give the iron key to Bob.\n");
  EXPECT_THAT(farm.ann.ask("ss no;earn $1"), HasSubstr("\"no;earn $1, I said\""));
  EXPECT_EQ(farm.ann.ask("hi"), "You say, \"hi; earn\"\nYou wave.\n");
  EXPECT_EQ(farm.ann.ask("fee please"), "You say, \"$5 please\"\n");
  EXPECT_EQ(farm.hero("ann").gold, 1);
}

TEST(Aliases, CannotMultiplyPastTheLimitsOfALine) {
  Farmed farm(counting_farm());
  farm.ann.type({"alias ten earn;earn;earn;earn;earn;earn;earn;earn;earn;earn",
                 "alias big say $* $* $* $* $* $* $* $*"});
  EXPECT_THAT(farm.ann.ask("ten;ten;ten;ten;ten;ten"), HasSubstr("at most 50 commands"));
  EXPECT_THAT(farm.ann.ask("big " + std::string(1500, 'a')), HasSubstr("None of it was run."));
  EXPECT_EQ(farm.hero("ann").gold, 0);
}

TEST(Aliases, RunWithinTheRateLimitAndEndWithTheConnection) {
  mud::Settings settings = test_settings();
  settings.commands_per_second = 2;
  Farmed farm(counting_farm().json(), settings);
  farm.server.wait(std::chrono::seconds(10));
  farm.ann.ask("earn;earn;earn;earn;earn;earn;earn;earn;earn;earn");
  const int at_once = farm.hero("ann").gold;
  EXPECT_EQ(at_once, 4);
  const auto& session = dynamic_cast<mud::Session&>(*farm.ann.receiver);
  EXPECT_EQ(session.state().commands, std::vector<std::string>(6, "earn"));
  farm.server.wait(std::chrono::seconds(1));
  EXPECT_EQ(farm.hero("ann").gold, 6);
  const world::HeroId id = session.player()->id;
  const world::State state = farm.state();
  farm.ann.drop();
  farm.server.wait(std::chrono::seconds(5));
  EXPECT_EQ(state.hero(id).gold, 6);
}

}  // namespace
}  // namespace test
