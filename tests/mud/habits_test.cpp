// The verbs that players bring from other games.

#include <gmock/gmock.h>

#include "mud/host/findings.h"
#include "tests/support/farm.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(Hints, GrowPlainerAndFollowTheGame) {
  const Farm hinted{.game =
                        R"("hints": [{"if": {"in": "yard"}, "texts": ["Warmer.", "Go `north`."]},
                                         {"if": {"gold": 1}, "texts": "Spend it."}])"};
  Farmed farm(hinted);
  Client& bob = farm.player("bob");
  bob.ask("join " + farm.server.code_of("ann"));
  EXPECT_THAT(farm.ann.ask("hint"), StartsWith("Warmer.\nFor a plainer hint"));
  EXPECT_THAT(bob.read(), IsEmpty());
  farm.save(hinted.json() + "\n");
  EXPECT_EQ(farm.ann.ask("hint"), "Go 'north'.\n");
  EXPECT_EQ(farm.ann.ask("what should I do?"), "Go 'north'.\n");
  EXPECT_THAT(bob.ask("hint"), StartsWith("Warmer."));
  farm.ann.ask("n");
  EXPECT_THAT(bob.ask("n;hint"), HasSubstr("There is no hint for this."));
  EXPECT_THAT(load_farm(Farm{.game = R"("hints": [{"texts": []}])"}.json()).report.text(),
              HasSubstr("at least one text"));
}

TEST(Waiting, RunsTimersAndTheSolverKnowsIt) {
  const std::string cell =
      R"({"game": {"win-condition": "free"}, "graph": [{"id": "cell", "name": "Cell"}],
    "rooms": {"cell": {"description": ".", "triggers": [{"action": "knock", "once": true, "delay": 2, "effect": {"addStatus": "free"}}]}}})";
  Farmed farm(cell);
  farm.ann.ask("knock");
  Client& bob = farm.player("bob");
  bob.ask("join " + farm.server.code_of("ann"));
  EXPECT_THAT(bob.ask("wait"), StartsWith("Only the leader"));
  EXPECT_EQ(farm.ann.ask("wait"), "Time passes.\n");
  EXPECT_THAT(farm.ann.ask("z"), HasSubstr("Victory!"));
  EXPECT_THAT(mud::investigate(load_farm(cell).world, library()).walkthroughs.at(0).commands(),
              testing::ElementsAre("knock", "wait", "wait"));
}

TEST(DroppedGold, LiesUntilSomeoneTakesIt) {
  Farmed farm(Farm{.game = R"("hero": {"gold": 12})"});
  EXPECT_EQ(farm.ann.ask("drop 13 gold"), "You have not that much gold.\n");
  EXPECT_EQ(farm.ann.ask("drop 10 gold"), "You drop 10 gold.\n");
  EXPECT_THAT(farm.ann.ask("look"), HasSubstr("On the ground: 10 gold."));
  EXPECT_EQ(farm.ann.ask("take 3 coins"), "You take 3 gold.\n");
  EXPECT_EQ(farm.ann.ask("take all"), "You take 7 gold.\n");
  EXPECT_EQ(farm.ann.ask("take gold"), "You see no gold here.\n");
  EXPECT_EQ(farm.ann.ask("gold"), "You have 12 gold.\n");
}

TEST(DroppedGold, FromAGuestsKitGoesWithTheGuest) {
  Farmed farm(Farm{.game = R"("mode": "shared", "hero": {"gold": 10})"});
  Client& guest = farm.server.connect();
  guest.type({"guest", "drop 10 gold"});
  EXPECT_EQ(farm.ann.ask("take 4 gold"), "You take 4 gold.\n");
  guest.ask("quit");
  EXPECT_EQ(farm.hero("ann").gold, 10);
  EXPECT_EQ(farm.ann.ask("take gold"), "You see no gold here.\n");
}

TEST(DroppedGold, OutlastsItsRoom) {
  Farmed farm(Farm{.game = R"("hero": {"gold": 5})"});
  farm.ann.type({"n", "drop all gold", "s"});
  farm.save(
      R"({"graph": [{"id": "yard", "name": "Yard"}], "rooms": {"yard": {"description": "Mud."}}})");
  EXPECT_EQ(farm.ann.ask("take gold"), "You take 5 gold.\n");
}

TEST(Junk, DestroysOnlyWhatAnAdventureCanSpare) {
  Farmed farm(Farm{.yard = R"("exits": {"north": {"status": "locked", "key": "key"}}, "items": [
    {"id": "key", "name": "key", "destination": "inventory"}, {"id": "rag", "name": "rag", "destination": "inventory"},
    {"id": "peel", "name": "peel", "destination": "inventory"}])"});
  farm.ann.ask("take all");
  EXPECT_EQ(farm.ann.ask("jun rag"), "If you mean 'junk', type it in full.\n");
  EXPECT_EQ(farm.ann.ask("junk rag"), "You get rid of the rag for good.\n");
  EXPECT_THAT(farm.ann.ask("junk all"), HasSubstr("for good"));
  EXPECT_EQ(farm.hero("ann").items.size(), 2U);
  EXPECT_THAT(farm.ann.ask("y"), StartsWith("You may yet need the key."));
  EXPECT_EQ(farm.ann.ask("i"), "You carry: key.\n");
  EXPECT_EQ(farm.ann.ask("take all"), "There is nothing to take.\n");
}

TEST(Parties, AreGroupedReportAndSplit) {
  Farmed farm(
      Farm{.game = R"("mode": "shared", "hero": {"gold": 11, "stats": {"hp": 9, "mana": 4}})"});
  Client& bob = farm.player("bob");
  Client& cy = farm.player("cy");
  EXPECT_EQ(farm.ann.ask("split 10"), "Nobody of your party is here to share with.\n");
  EXPECT_THAT(farm.ann.ask("group bob"), HasSubstr("You invite Bob"));
  bob.ask("join");
  cy.read();
  EXPECT_THAT(farm.ann.ask("party"), HasSubstr("Bob: 9 of 9 hp, 4 of 4 mana, Yard"));
  farm.ann.ask("report");
  EXPECT_EQ(bob.read(), "Ann reports: 9 of 9 hp, 4 of 4 mana.\n");
  EXPECT_THAT(cy.read(), IsEmpty());
  EXPECT_EQ(farm.ann.ask("split 11 gold"), "You give Bob 5 gold.\n");
}

TEST(Speech, AWhisperIsForOneAndAShoutCarries) {
  Farmed farm(Farm{.game = kShared});
  Client& bob = farm.player("bob");
  Client& cy = farm.player("cy");
  bob.read();
  farm.ann.ask("whisper to bob psst");
  EXPECT_EQ(bob.read(), "Ann whispers to you, \"psst\"\n");
  EXPECT_THAT(cy.read(), IsEmpty());
  bob.ask("n");
  cy.type({"n", "set gossip off"});
  EXPECT_EQ(farm.ann.ask("whisper bob psst"), "Bob is not here. 'tell' reaches further.\n");
  bob.read();
  cy.read();
  farm.ann.ask("shout Oi");
  EXPECT_EQ(bob.read(), "Ann shouts, \"Oi\"\n");
  EXPECT_THAT(cy.read(), IsEmpty());
}

TEST(Prompts, HaveFieldsStayTextAndAreKept) {
  Farmed farm(Farm{.game = R"("mode": "shared", "hero": {"gold": 7}, "experience": [30])"});
  farm.ann.ask("prompt {#red}`%h/%H;%g` %r [%e] %X 5%%>");
  EXPECT_EQ(farm.ann.last_prompt, "{#red}`10/10;7` Yard [n] 30 5%> ");
  EXPECT_THAT(farm.ann.ask("prompt %q"), StartsWith("There is no field \"%q\"."));
  farm.ann.ask("quit");
  Client& again = farm.server.log_in("ann");
  EXPECT_THAT(again.last_prompt, HasSubstr("Yard [n]"));
  again.ask("prompt on");
  EXPECT_EQ(again.last_prompt, "<10/10hp> ");
}

TEST(Heroes, CanScanCompareAndSeeTheirLevelsAndAffects) {
  Farmed farm(Farm{
      .game = R"("experience": [30, 90])",
      .yard = R"("triggers": [{"action": "pray", "effect": {"apply": "bold"}}], "items": [
                     {"id": "axe", "name": "axe", "destination": "inventory", "damage": "2d4"},
                     {"id": "pin", "name": "pin", "destination": "inventory", "damage": 1},
                     {"id": "hat", "name": "hat", "slot": "head", "stats": {"defence": 1}}])",
      .shed = R"("npcs": [{"id": "rat", "name": "rat"}])",
      .more = R"("effects": {"bold": {"name": "bold", "duration": 5, "stats": {"strength": 2}}})"});
  EXPECT_EQ(farm.ann.ask("scan"), "1 north: rat.\n");
  EXPECT_THAT(farm.ann.ask("compare pin with axe"), HasSubstr("The axe is better than the pin."));
  EXPECT_THAT(farm.ann.ask("compare hat and axe"), HasSubstr("do not serve the same purpose"));
  farm.ann.ask("take pin");
  EXPECT_THAT(farm.ann.ask("compare axe"), HasSubstr("The axe is better than the pin."));
  EXPECT_EQ(
      farm.ann.ask("levels"),
      "  Level 1: 0 experience (you have 0)\n  Level 2: 30 experience\n  Level 3: 90 experience\n");
  EXPECT_EQ(farm.ann.ask("affects"), "Nothing is affecting you.\n");
  farm.ann.ask("pray");
  EXPECT_EQ(farm.ann.ask("affects"), "Bold (5 left): strength +2.\n");
}

TEST(Autoloot, EmptiesOnlyTheCorpsesThatWereEarned) {
  Farmed farm(Farm{
      .game = R"("mode": "shared", "round-seconds": 1, "hero": {"stats": {"hp": 50, "damage": 2}})",
      .yard = R"("npcs": [{"id": "deacon", "name": "the Deacon", "stats": {"hp": 3}, "gold": 4,
                     "carries": [{"id": "tooth", "name": "tooth", "destination": "inventory"}]}])"});
  Client& bob = farm.player("bob");
  bob.ask("set autoloot on");
  farm.ann.type({"set autoloot on", "attack deacon"});
  farm.server.wait(std::chrono::seconds(5));
  EXPECT_THAT(farm.ann.read(), AllOf(HasSubstr("You get 4 gold."),
                                     HasSubstr("You take the tooth from the Deacon's corpse.")));
  EXPECT_THAT(bob.read(), Not(HasSubstr("first pick")));
}

}  // namespace
}  // namespace test
