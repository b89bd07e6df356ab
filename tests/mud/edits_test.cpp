// What players have done outlasts a builder's edits, and their undoing.
#include <gmock/gmock.h>

#include "mud/host/changes.h"
#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kBell = R"("items": [{"id": "bell", "name": "bell", "triggers": [
  {"action": "ring", "effect": {"addStatus": "rung"}}, {"action": "muffle", "effect": {"removeStatus": "rung"}}]}])";

TEST(Edits, NoSlipInAnEndingEndsAGameThenOrAtTheNextMove) {
  const std::string right = Farm{R"("win-condition": "rung", "lose-condition": {"source": "player",
    "condition": {"type": "comparison", "left": "hp", "symbol": "<=", "right": 0}})",
                                 kBell}
                                .json();
  for (const std::string& slip :
       {replaced(right, "<=", ">="), replaced(right, R"("rung")", R"({"not": "rung"})")}) {
    Farmed farm(right);
    EXPECT_THAT(farm.save(slip),
                HasSubstr("games in which an ending's condition now holds already: 1"));
    farm.ann.type({"north", "south"});
    farm.server.wait(std::chrono::seconds(5));
    farm.save(right);
    EXPECT_THAT(farm.ann.ask("north"), HasSubstr("Shed"));
    farm.ann.type({"south"});
    EXPECT_THAT(farm.ann.ask("ring bell"), HasSubstr("Victory!"));
  }
}

TEST(Edits, AnEndingThatAnEditMadeTrueCountsOncePlayMakesItTrue) {
  Farmed farm(Farm{R"("win-condition": {"in": "shed"})", kBell});
  farm.ann.type({"ring bell"});
  EXPECT_THAT(farm.save(Farm{R"("win-condition": "rung")", kBell}.json()),
              Not(HasSubstr("Victory")));
  EXPECT_THAT(farm.ann.ask("ring bell"), Not(HasSubstr("Victory")));
  farm.ann.type({"muffle bell"});
  EXPECT_THAT(farm.ann.ask("ring bell"), HasSubstr("Victory!"));
}

std::string won_by(const std::string& steps) {
  return Farm{
      R"("win-condition": {"quest": "chores", "is": "done"}, "hero": {"stats": {"hp": 10, "damage": 1}})",
      R"("items": [{"ref": "egg", "count": 3}], "npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 1}}])",
      "",
      R"("items": {"egg": {"name": "egg", "destination": "inventory"}},
                 "quests": {"chores": {"title": "Chores", "automatic": true, "steps": [{"reach": "yard", "text": "Arrive."}, )" +
          steps + "]}}"}
      .json();
}

TEST(Edits, AStepThatAnEditMeetsWaitsForPlay) {
  const std::string eggs = R"({"fetch": "egg", "count": 3, "text": "Eggs."})";
  const std::string one_egg = replaced(eggs, "3", "1");
  Farmed farm(won_by(eggs));
  farm.ann.type({"take egg"});
  for (const std::string& slip :
       {one_egg, std::string(),
        replaced(eggs, R"("fetch": "egg", "count": 3)", R"("reach": "yard")")}) {
    farm.save(won_by(slip));
    farm.ann.type({"search", "north"});
    EXPECT_THAT(farm.ann.read(), Not(HasSubstr("Victory"))) << slip;
    farm.save(won_by(eggs));
    EXPECT_THAT(farm.ann.ask("south"), Not(HasSubstr("Victory")));
  }
  farm.save(won_by(one_egg));
  EXPECT_THAT(farm.ann.ask("take egg"), HasSubstr("Victory!"));
}

TEST(Edits, AMendedCountOfKillsStrandsNobody) {
  Farmed farm(won_by(R"({"kill": "rat", "count": 2, "text": "Rats."})"));
  farm.ann.type({"attack rat"});
  farm.save(won_by(R"({"kill": "rat", "text": "Rats."})"));
  int moves = 1;
  while (moves < 100 &&
         farm.ann.ask(moves % 2 == 1 ? "north" : "south").find("Victory!") == std::string::npos) {
    ++moves;
  }
  EXPECT_EQ(moves, 50);
}

TEST(Edits, TheHeroesOfARenamedClassAreToldAndChooseAgainWithNoSecondKit) {
  const std::string json = Farm{.more = R"("items": {"axe": {"name": "axe"}}, "classes": {
    "knight": {"name": "Knight", "stats": {"hp": 20}, "items": ["axe"]}, "monk": {"name": "Monk"}})"}
                               .json();
  Farmed farm(json);
  farm.ann.type({"knight"});
  const std::string before = farm.ann.ask("score") + farm.ann.ask("i");
  EXPECT_THAT(farm.save(replaced(json, "\"knight\"", "\"warrior\"")),
              AllOf(HasSubstr("Your class is no longer part of this world."),
                    HasSubstr("Choose a class"), HasSubstr("'knight' (1 hero has it)")));
  EXPECT_THAT(farm.ann.ask("class knight"), HasSubstr("Your class is Knight."));
  EXPECT_EQ(farm.ann.ask("score") + farm.ann.ask("i"), before);
}

std::string reeve_with(const std::string& replies) {
  return Farm{.yard = R"("npcs": [{"id": "reeve", "name": "reeve", "dialogue": {"nodes": {"hello": {
    "text": "Well?", "options": [)" +
                      replies + R"({"text": "Goodbye."}]}}}}])"}
      .json();
}

TEST(Edits, AOnceReplyStaysSpentThroughNewWordsANewPlaceAndANewId) {
  const auto wages = [](const std::string& text, const std::string& id = "") {
    return "{" + id + R"("text": ")" + text + R"(", "once": true, "effect": {"gold": 7}},)";
  };
  const std::string news = R"({"text": "Any news?", "once": true, "effect": {"tell": "None."}},)";
  for (const std::string id : {"", R"("id": "pay", )"}) {
    Farmed farm(reeve_with(wages("My wgaes, please.", id)));
    farm.ann.type({"talk to reeve", "1"});
    for (const std::string& replies :
         {wages("My wages, please.", id), news + wages("My wages, please!", id), news,
          news + wages("My wages, please!", R"("id": "pay", )"),
          wages("Pay up.", R"("id": "pay", )") + news}) {
      farm.save(reeve_with(replies));
      const std::string offered = farm.ann.ask("talk to reeve");
      EXPECT_THAT(offered, AllOf(Not(HasSubstr("wages")), Not(HasSubstr("Pay up")))) << replies;
      EXPECT_EQ(offered.find("Any news?") != std::string::npos,
                replies.find(news) != std::string::npos);
    }
    EXPECT_EQ(farm.hero("ann").gold, 7);
  }
}

TEST(Edits, AOnceReplyIsKnownAgainAfterManyEditsAtOnce) {
  Farmed farm(reeve_with(R"({"text": "My wgaes.", "once": true, "effect": {"gold": 100}},)"));
  farm.ann.type({"talk to reeve", "1"});
  farm.save(reeve_with(R"({"text": "Any news?", "once": true, "effect": {"tell": "None."}},
                          {"id": "pay", "text": "My wages.", "once": true, "effect": {"gold": 90}},)"));
  EXPECT_THAT(farm.ann.ask("talk to reeve"),
              AllOf(HasSubstr("Any news?"), Not(HasSubstr("wages"))));
}

TEST(Edits, AQuestStaysOnItsStepWhenOthersAreAddedOrRemoved) {
  const auto quest_of = [](const std::string& steps) {
    return Farm{
        .yard = R"("triggers": [{"action": "begin", "once": true, "effect": {"quest": "chores"}}],
                           "npcs": [{"id": "rat", "name": "rat"}, {"id": "hen", "name": "hen"}])",
        .more = R"("quests": {"chores": {"title": "Chores", "steps": [)" + steps + "]}}"}
        .json();
  };
  const std::string shed = R"({"reach": "shed", "text": "See the shed.", "effect": {"gold": 3}},)";
  const std::string rat = R"({"kill": "rat", "text": "Kill the rat."},)";
  const std::string hen = R"({"kill": "hen", "text": "Kill the hen."},)";
  const std::string named_rat = replaced(rat, "{", R"({"id": "vermin", )");
  Farmed farm(quest_of(shed + rat));
  farm.ann.type({"begin", "north", "south"});
  for (const std::string& steps :
       {hen + shed + rat, rat + hen, shed + replaced(rat, "Kill the rat.", "Kill the rat. Now."),
        shed + named_rat + hen, hen + shed + named_rat}) {
    farm.save(quest_of(steps));
    farm.ann.type({"north", "south"});
    EXPECT_THAT(farm.ann.ask("quests"), HasSubstr("Kill the rat.")) << steps;
    EXPECT_EQ(farm.hero("ann").gold, 3) << steps;
  }
}

TEST(Edits, ABagThatIsSoldWhileItIsNoBagGivesUpWhatItHeld) {
  const std::string json =
      Farm{
          .yard =
              R"("npcs": [{"id": "pedlar", "name": "pedlar", "shop": {"sells": ["bag"]}}], "items": ["bag", "gem"])",
          .more =
              R"("items": {"bag": {"name": "bag", "contents": [], "destination": "inventory", "value": 4},
                         "gem": {"name": "gem", "destination": "inventory"}})"}
          .json();
  Farmed farm(json);
  farm.ann.type({"take all", "put gem in bag"});
  farm.save(replaced(json, R"("contents": [], )", ""));
  EXPECT_THAT(farm.ann.ask("sell bag"), HasSubstr("You sell the bag"));
  farm.save(json);
  farm.ann.type({"take all"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: gem.\nYou have 2 gold.\n");
}

TEST(Edits, AHelmThatComesBackFindsTheHeadTaken) {
  const std::string helm = R"({"id": "helm", "name": "helm", "slot": "head"},)";
  const std::string json =
      Farm{.yard = R"("items": [)" + helm + R"({"id": "cap", "name": "cap", "slot": "head"}])"}
          .json();
  Farmed farm(json);
  farm.ann.type({"take all", "wear helm"});
  farm.save(replaced(json, helm, ""));
  farm.ann.type({"wear cap"});
  farm.save(json);
  EXPECT_EQ(farm.hero("ann").items.size(), 2U);
  EXPECT_EQ(farm.hero("ann").worn.size(), 1U);
}

TEST(Edits, ARenamedItemIsMissedByThoseHereAndAwayAndTheBuilderLearnsHowMany) {
  const std::string json =
      Farm{kShared,
           R"("items": [{"id": "coin", "name": "coin", "destination": "inventory"}, "coin"])"}
          .json();
  Farmed farm(json);
  farm.ann.type({"take coin"});
  farm.player("bob").type({"take coin", "quit"});
  const std::string gone = "A thing that you carried is no longer part of the world.";
  EXPECT_THAT(farm.save(replaced(replaced(json, R"("id": "coin")", R"("id": "penny")"),
                                 R"("coin"])", R"("penny"])")),
              AllOf(HasSubstr(gone), HasSubstr("'coin' (2 heroes have it)")));
  EXPECT_THAT(farm.server.log_in("bob").read(), HasSubstr(gone));
  EXPECT_THAT(farm.save(json), HasSubstr("You have a missing thing back."));
}

TEST(Edits, AMissingThingThatLeavesInItsBagHasNotComeBack) {
  const std::string gem = R"({"id": "gem", "name": "gem", "destination": "inventory"},)";
  const std::string json =
      Farm{kShared,
           R"("items": [)" + gem +
               R"({"id": "bag", "name": "bag", "destination": "inventory", "contents": []}])"}
          .json();
  Farmed farm(json);
  farm.ann.type({"take all", "put gem in bag"});
  farm.save(replaced(json, gem, ""));
  farm.ann.type({"drop bag", "quit"});
  EXPECT_THAT(farm.server.log_in("ann").read(), Not(HasSubstr("missing")));
}

TEST(Edits, TheStartWorldCannotBecomeADraft) {
  Farmed farm(Farm{kShared});
  EXPECT_THAT(farm.save(Farm{R"("mode": "shared", "draft": true)"}.json()),
              HasSubstr("cannot be a draft"));
  EXPECT_FALSE(farm.state().world.draft);
}

TEST(Edits, AWarningIsGivenWhenItIsNewAndNotAtEverySave) {
  Farmed farm(Farm{kShared});
  const auto save = [&](const std::string& yard) {
    mud::apply_changes(farm.server.core,
                       {.worlds = {world::load_world(
                            "farm", {{"farm.json", Farm{kShared, yard}.json()},
                                     {"es.lang.json", R"({"texts": {"Dust.": "Polvo."}})"}})}});
    farm.server.core.sessions.end_turn();
    return farm.ann.read();
  };
  EXPECT_THAT(save(""), HasSubstr("Dust."));
  EXPECT_THAT(save(kBell), AllOf(HasSubstr("reloaded"), Not(HasSubstr("Dust."))));
}

}  // namespace
}  // namespace test
