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

}  // namespace
}  // namespace test
