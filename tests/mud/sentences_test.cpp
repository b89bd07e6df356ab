// Whole sentences, which say more than a command needs.

#include <gmock/gmock.h>

#include "tests/support/farm.h"

namespace test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kThings = R"("items": [
  {"id": "hat", "name": "hat", "destination": "inventory", "slot": "head"},
  {"id": "club", "name": "club", "destination": "inventory", "damage": 1},
  {"id": "shelf", "name": "shelf", "keywords": ["ticket"], "scenery": true, "details": "Moths nest on it."},
  {"id": "box", "name": "box", "status": "closed", "contents": [
    {"id": "pie", "name": "pie", "destination": "inventory"}]}])";

TEST(Remarks, MayComeBeforeTheVerb) {
  Farmed farm(Farm{.yard = kThings});
  for (const char* line : {"that's enough, take the hat", "I feel that I should take the hat",
                           "nervously take the hat", "don't dawdle, take the hat"}) {
    EXPECT_EQ(farm.ann.ask(line), "You take the hat.\n") << line;
    farm.ann.ask("drop hat");
  }
  EXPECT_EQ(farm.ann.ask("take a long, suspicious look at the shelf"), "Moths nest on it.\n");
}

TEST(Remarks, ThatDenyOrAreForSomebodyElseDoNothing) {
  Farmed farm(Farm{.yard = kThings});
  for (const char* line : {"I don't want to take the hat", "I think you should take the hat",
                           "so we must take the hat", "bob, take the hat", "no way am I going",
                           "is it safe to take the hat?"}) {
    farm.ann.ask(line);
    EXPECT_EQ(farm.ann.ask("i"), "You are carrying nothing.\n") << line;
    EXPECT_THAT(farm.ann.ask("look"), StartsWith("Yard\n")) << line;
  }
}

TEST(Endings, ArePassedOverUnlessSomethingCouldBeLost) {
  Farmed farm(Farm{.yard = kThings});
  farm.ann.ask("take both the hat and the club");
  EXPECT_THAT(farm.ann.ask("try the hat on in front of the glass"), HasSubstr("put on the hat"));
  farm.ann.type({"give the club to whoever", "throw the club at the moon"});
  EXPECT_EQ(farm.hero("ann").items.size(), 2U);
}

TEST(Adjectives, OfThePlayersOwnCountOnlyInProseAndUnlessTheyTellThingsApart) {
  Farmed farm(Farm{.yard = kThings, .shed = R"("items": [{"id": "top", "name": "top hat"}])"});
  EXPECT_EQ(farm.ann.ask("take jaunty hat"), "You see no \"jaunty hat\" here.\n");
  EXPECT_EQ(farm.ann.ask("take the red hat"), "You see no \"red hat\" here.\n");
  EXPECT_EQ(farm.ann.ask("take the jaunty hat"), "You take the hat.\n");
  EXPECT_EQ(farm.ann.ask("drop the top hat"), "You are not carrying \"top hat\".\n");
  EXPECT_EQ(farm.ann.ask("drop the jaunty hat"), "You drop the hat.\n");
}

TEST(Apologies, SayWhatTheWordsDoName) {
  Farmed farm(Farm{.yard = kThings,
                   .shed = R"("npcs": [{"id": "bo", "name": "cooper", "peaceful": true}])"});
  EXPECT_EQ(farm.ann.ask("take the ticket"), "You can't carry the ticket.\n");
  EXPECT_EQ(farm.ann.ask("push a few of the wretched moths"),
            "You can do nothing with the moths here.\n");
  EXPECT_EQ(farm.ann.ask("listen to the moths"), "Moths nest on it.\n");
  EXPECT_THAT(farm.ann.ask("lift the lid"), StartsWith("You open the box."));
  EXPECT_THAT(farm.ann.ask("look inside"), HasSubstr("pie"));
  EXPECT_EQ(farm.ann.ask("eat the pie"), "You would have to 'take' the pie first.\n");

  farm.ann.type({"n", "s"});
  EXPECT_EQ(farm.ann.ask("talk to the cooper"),
            "You see no \"cooper\" here.\nThe way to Shed starts north.\n");
  EXPECT_EQ(farm.ann.ask("where is the cooper?"), "The way to Shed starts north.\n");
}

TEST(Clauses, AVerbCarriesOverToTheNextThing) {
  const auto bell = [](const std::string& name) {
    return R"({"id": ")" + name + R"(", "name": ")" + name +
           R"(", "triggers": [{"action": "ring", "effect": {"tell": ")" + name + R"(!"}}]})";
  };
  Farmed farm(Farm{.yard = R"("items": [)" + bell("Tom") + "," + bell("Joan") + "]"});
  EXPECT_EQ(farm.ann.ask("ring Tom first, then Joan, and finally Tom"), "Tom!\nJoan!\nTom!\n");
}

TEST(Fights, MakeTheFoeWhatASentenceIsAbout) {
  Farmed farm(Farm{.game = R"("hero": {"stats": {"hp": 999}})",
                   .yard = kThings,
                   .shed = R"("npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 999}}])"});
  farm.ann.type({"take club", "n"});
  EXPECT_THAT(farm.ann.ask("give him another one"), StartsWith("You are not carrying"));
  farm.ann.ask("attack rat");
  for (const char* line :
       {"give him another one", "skewer the varmint", "one more blow should do it",
        "shut the rat up with my club", "take a swing at all of them", "examine club;hit it"}) {
    EXPECT_THAT(farm.ann.ask(line), HasSubstr(" the rat with the club")) << line;
  }
  for (const char* line : {"drink the potion", "look at his medals", "attack with the axe"}) {
    EXPECT_THAT(farm.ann.ask(line), Not(HasSubstr("Round"))) << line;
  }
  EXPECT_THAT(farm.ann.ask("that's enough, get me out of here"), HasSubstr("flee"));
}

TEST(Corpses, AnswerToTheNameOfTheLiving) {
  Farmed farm(
      Farm{.game = R"("hero": {"stats": {"damage": 9}})",
           .yard = R"("npcs": [{"id": "rat", "name": "rat", "gold": 3, "stats": {"hp": 1}}])"});
  farm.ann.ask("attack rat");

  EXPECT_EQ(farm.ann.ask("attack the rat"), "That one is dead already.\n");
  EXPECT_THAT(farm.ann.ask("see what the rat left behind"), HasSubstr("3 gold"));
}

const Farm kMill{.yard = R"("npcs": [{"id": "cat", "name": "cat", "greeting": "Mew."},
      {"id": "miller", "name": "miller", "dialogue": "miller", "topics": {"swan": "On the pond."}}])",
                 .more = R"("dialogues": {"miller": {"nodes": {
      "hello": {"text": "Well?", "options": [
        {"text": "Have you any work?", "next": "work"},
        {"text": "How dangerous is a swan?", "next": "very"},
        {"text": "Did the wheel not turn?", "next": "stuck"},
        {"text": "I move that the debt be forgiven.", "next": "never"}]},
      "work": {"text": "Rats.", "next": "hello"}, "very": {"text": "Very.", "next": "hello"},
      "stuck": {"text": "Stuck.", "next": "hello"}, "never": {"text": "Never.", "next": "hello"}}}})"};

TEST(Replies, AreChosenInThePlayersOwnWords) {
  Farmed farm(kMill);
  for (const auto& [line, answer] : std::vector<std::pair<std::string, std::string>>{
           {"ask the miller if he needs anything", "\nRats.\n"},
           {"are swans dangerous?", "\nVery.\n"},
           {"where can I find the swan?", "On the pond.\n"},
           {"didn't the wheel turn?", "\nStuck.\n"},
           {"plump for forgiving the debt", "\nNever.\n"},
           {"ask him about the weather", "nothing to say about that"},
           {"what level am I?", "of 10 hp"}}) {
    EXPECT_THAT(farm.ann.ask(line), HasSubstr(answer)) << line;
  }
  for (const char* line :
       {"examine the debt", "the debt must not be forgiven", "ask about the debt"}) {
    EXPECT_THAT(farm.ann.ask(line), Not(HasSubstr("Never."))) << line;
  }
}

TEST(Replies, AQuestionGoesToWhoeverHasTheAnswer) {
  Farmed farm(kMill);
  EXPECT_EQ(farm.ann.ask("where is the swan?"), "On the pond.\n");
  EXPECT_THAT(farm.ann.ask("say goodbye and go north"),
              AllOf(StartsWith("You say, \"goodbye\"\n"), HasSubstr("Shed\n")));
  EXPECT_THAT(farm.ann.ask("where is the swan?"), StartsWith("There is nobody here to ask."));
  EXPECT_THAT(farm.ann.ask("say goodbye and go south"), EndsWith("\"goodbye and go south\"\n"));
}

/// A guard who wants the ring, a rat, and two skills.
const Farm kGuarded{
    .game = R"("hero": {"stats": {"hp": 999, "mana": 99, "damage": 1}, "gold": 10,
      "items": ["ring", "potion"]})",
    .yard = R"("npcs": [{"id": "guard", "name": "guard", "stats": {"hp": 999}, "dialogue": "toll",
        "triggers": [{"action": "give", "effect": {"tell": "Mine."}}]},
      {"id": "rat", "name": "rat", "stats": {"hp": 999}}])",
    .more = R"("items": {"ring": {"name": "gold ring", "destination": "inventory"},
        "potion": {"name": "healing potion", "destination": "inventory"}},
      "classes": {"mage": {"name": "mage", "skills": ["bolt", "sweep"]}},
      "skills": {"bolt": {"name": "bolt", "keywords": ["hot fat"], "damage": 1},
        "sweep": {"name": "sweep", "damage": 1, "target": "enemies"}},
      "dialogues": {"toll": {"nodes": {"hello": {"text": "Toll.", "options": [
        {"text": "I'll pay you ten gold.", "effect": {"gold": -10}}]}}}})"};

TEST(Guesses, CostNothingAndStartNoFight) {
  Farmed farm(kGuarded);
  farm.ann.ask("mage");
  for (const char* line :
       {"kill butterfly", "give ring to Kimberly", "Kimberly, attack the guard",
        "the ring is not for you", "do you like my ring?", "it would be stupid to attack the guard",
        "I shouldn't try to kill the guard", "I wonder if I should attack the guard",
        "oh no, killing the guard is wrong", "I cannot bear to drop my ring",
        "drop the cursed ring", "drop the mana potion", "say good luck and leave him to me",
        "ok bye", "I cannot pay ten gold", "I'll come back later", "sya he wants ten gold",
        "tel bob ten gold", "gold is hard to come by"}) {
    farm.ann.type({"talk to guard", line});
    EXPECT_EQ(farm.hero("ann").items.size(), 2U) << line;
    EXPECT_EQ(farm.hero("ann").gold, 10) << line;
    ASSERT_THAT(farm.ann.ask("look"), AllOf(StartsWith("Yard\n"), Not(HasSubstr("Round")))) << line;
  }
  EXPECT_THAT(farm.ann.ask("I think this ring is yours"), HasSubstr("Mine."));
}

TEST(Guesses, InAFightSpareBystandersAndMana) {
  Farmed farm(kGuarded);
  farm.ann.type({"mage", "attack rat"});
  for (const char* line : {"don't hit the guard", "protect the guard", "guard is on our side",
                           "don't use bolt", "stop attacking", "I give up"}) {
    EXPECT_THAT(farm.ann.ask(line), Not(HasSubstr("Round"))) << line;
  }
  for (const char* line : {"hit rat with both hands", "attack the rat with all my strength"}) {
    EXPECT_THAT(farm.ann.ask(line), AllOf(HasSubstr("Round"), Not(HasSubstr("sweep")))) << line;
  }
  EXPECT_THAT(farm.ann.ask("pour hot fat over the rat"), HasSubstr("bolt"));
  EXPECT_THAT(farm.ann.ask("swing at both of them"), HasSubstr("sweep"));
  EXPECT_EQ(farm.ann.ask("auto off please"), farm.ann.ask("auto off"));
}

TEST(Guesses, NeverLeaveAParty) {
  Farmed farm(Farm{});
  farm.player("bob").ask("join " + farm.server.code_of("ann"));
  for (const char* line : {"maybe leave", "well, leave", "shall i leave?"}) {
    farm.ann.ask(line);
    EXPECT_THAT(farm.ann.ask("party"), HasSubstr("Bob")) << line;
  }
}

TEST(Openers, AreNotPassedOverWithoutEnd) {
  Farmed farm(Farm{.yard = kThings});
  std::string line = "take hat";
  for (int count = 0; count < 36; ++count) {
    line.insert(0, "now ");
  }
  EXPECT_THAT(farm.ann.ask(line), StartsWith("There is no command"));

  EXPECT_EQ(farm.ann.ask("now, please, just take hat"), "You take the hat.\n");
}

TEST(Openers, TurnSpeechIntoADeedOnlyWhereTheWorldAnswersIt) {
  Farmed farm(Farm{.yard = R"("triggers": [{"action": "pray", "effect": {"tell": "Amen."}}])"});
  EXPECT_EQ(farm.ann.ask("kneel down and say a prayer"), "Amen.\n");
  EXPECT_EQ(farm.ann.ask("say a quick look will do"), "You say, \"a quick look will do\"\n");
}

TEST(Places, AreNotKnownByWhatLayInTheDark) {
  Farmed farm(Farm{.shed = R"("dark": true, "items": [{"id": "altar", "name": "altar"}])"});
  farm.ann.type({"n", "s"});
  EXPECT_EQ(farm.ann.ask("examine altar"), "You see no \"altar\" here.\n");
}

}  // namespace
}  // namespace test
