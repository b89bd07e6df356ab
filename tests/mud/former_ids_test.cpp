#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/site.h"

namespace mud {
namespace {

using testing::HasSubstr;
using testing::Not;

test::Files storied_farm(const std::string& mode) {
  return {
      {"farm/farm.json",
       R"({"game": {"mode": "shared"}, "graph": {"id": "gate", "name": "Gate"}, "rooms": {"gate": {"description": ""}}})"},
      {mode == "shared" ? "farm/z.json" : "trip/z.json", R"({
    "graph": [{"id": "yard", "name": "Yard", "north": "shed"}, {"id": "shed", "name": "Shed", "south": "yard"}],
    "rooms": {
      "yard": {"description": "Mud.", "items": ["lamp", "lamp", "box"], "npcs": ["dog"],
        "exits": {"north": {"status": "locked", "key": "lamp"}},
        "triggers": [{"action": "pray", "once": true, "effect": [{"gold": 1}, {"quest": "walk"}]},
                     {"action": "sing", "effect": [{"wait": 2}, {"give": "lamp"}]}]},
      "shed": {"description": "Bare."}},
    "items": {"lamp": {"name": "lamp", "destination": "inventory"}, "box": {"name": "box", "contents": ["lamp"]}},
    "npcs": {"dog": {"name": "dog", "stats": {"hp": 5}}},
    "quests": {"walk": {"title": "Walk", "steps": [{"text": "Go in.", "reach": "shed"}, {"text": "Greet.", "talk": "dog"}]}}})"}};
}

/// All that a player can see of how the game stands.
std::string picture(test::Client& player) {
  std::string all;
  for (const char* line : {"look", "inventory", "look in box", "quests", "pray", "map"}) {
    all += player.ask(line);
  }
  return all;
}

constexpr std::array kRenames{"edit room yard id court",   "edit item lamp id light",
                              "edit item box id crate",    "edit npc dog id hound",
                              "edit quest walk id stroll", "edit room shed id hut"};

void play_a_while(test::Client& player) {
  player.type({"goto yard", "take lamp", "take lamp from box", "pray", "unlock north", "north",
               "drop lamp", "south", "purge dog"});
}

TEST(FormerIds, ARunningGameFollowsEachChangeAndItsUndoing) {
  test::Site site(storied_farm("shared"));
  test::Client& ann = site.enter("ann");
  play_a_while(ann);
  const std::string before = picture(ann);
  ASSERT_THAT(before,
              testing::AllOf(HasSubstr("Greet."), Not(HasSubstr("locked")), Not(HasSubstr("dog"))));
  for (const char* line : kRenames) {
    EXPECT_THAT(ann.ask(line), testing::StartsWith("Saved: new id "));
    EXPECT_EQ(picture(ann), before) << line;
  }
  EXPECT_THAT(
      site.file("farm/z.json"),
      HasSubstr(R"({"id": "court", "name": "Yard", "north": "hut", "formerly": ["yard"]})"));
  for (const char* line : kRenames) {
    ann.ask("undo");
    EXPECT_EQ(picture(ann), before) << line;
  }
  EXPECT_THAT(ann.ask("north"), HasSubstr("lamp"));
}

TEST(FormerIds, ASavedAdventureFollowsSeveralChanges) {
  test::Site site(storied_farm("party"));
  test::Client& bob = site.enter("bob");
  bob.ask("play trip");
  play_a_while(bob);
  const std::string before = picture(bob);
  site.restart();
  test::Client& ann = site.enter("ann");
  ann.ask("play trip");
  ann.type({kRenames.begin(), kRenames.end()});
  ann.ask("edit item light id lantern");
  EXPECT_THAT(site.file("trip/z.json"), HasSubstr(R"("formerly": ["lamp", "light"])"));
  EXPECT_EQ(picture(site.enter("bob")), before);
}

TEST(FormerIds, ASavedAdventureFollowsAChangeThatWasUndoneAndThenAnother) {
  test::Site site(storied_farm("party"));
  test::Client& bob = site.enter("bob");
  bob.type({"play trip", "edit item lamp id light"});
  play_a_while(bob);
  const std::string before = picture(bob);
  site.restart();
  test::Client& ann = site.enter("ann", Role::Admin);
  ann.type({"play trip", "undo 1"});
  EXPECT_THAT(ann.ask_each({"edit item lamp id lantern", "look"}), Not(HasSubstr("longer")));
  EXPECT_EQ(picture(site.enter("bob")), before);
}

TEST(FormerIds, AWaitingEffectStillFindsWhatItNames) {
  test::Site site(storied_farm("shared"));
  test::Client& ann = site.enter("ann");
  ann.type({"goto yard", "sing", "edit item lamp id light", "edit here id court"});
  site.server->wait(std::chrono::seconds(15));
  EXPECT_EQ(ann.ask("inventory"), "You carry: lamp.\n");
}

TEST(FormerIds, AScriptIsMendedWhereItPlainlyUsesTheId) {
  test::Site site;
  test::Client& ann = site.enter("ann");
  ann.type({"edit dog script ...", "function on.ask_for(e)",
            "if e.text == 'lamp' then run { give = 'lamp' } end", "end", "."});
  EXPECT_THAT(ann.ask("edit lamp id light"),
              HasSubstr(R"(farm/dog.lua:2 also has the text "lamp")"));
  EXPECT_THAT(site.file("farm/dog.lua"),
              HasSubstr(R"(if e.text == 'lamp' then run { give = "light" } end)"));
  ann.ask("create item lamp");
  EXPECT_THAT(site.file("farm/farm.json"), HasSubstr(R"("lamp-2": {)"))
      << "a former id is not given out again";
}

TEST(FormerIds, AScriptIsLeftAloneWhereItMayMeanANamesake) {
  test::Site site;
  site.save("farm/moth.json", R"({"npcs": {"lamp": {"name": "moth"}}})");
  test::Client& ann = site.enter("ann");
  ann.type({"edit here script ...", R"(function on.rub(e) return e.self.id == "lamp" end)", "."});
  EXPECT_THAT(ann.ask("edit npc lamp id moth"), HasSubstr("may mean something else"));
  EXPECT_THAT(site.file("farm/yard.lua"), HasSubstr(R"("lamp")"));
}

TEST(FormerIds, ThereAreAtMostTwenty) {
  test::Site site;
  test::Client& ann = site.enter("ann");
  EXPECT_THAT(ann.ask("edit dog formerly a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t"),
              HasSubstr("Saved"));
  EXPECT_THAT(ann.ask("edit dog id hound"), HasSubstr("at most 20 ids"));
}

TEST(FormerIds, HeroesOnALevelFollowIt) {
  test::Site site;
  test::Client& ann = site.enter("ann");
  ann.type({"create level Cave", "link down cave:1,1 one-way", "down", "east"});
  ann.ask("edit level id grotto");
  EXPECT_EQ(site.hero("ann").room, world::RoomId::of("grotto:2,1"));
  EXPECT_THAT(site.file("farm/farm.json"), HasSubstr(R"("down": "grotto:1,1")"));
}

TEST(FormerIds, OneThatIsInUseOrClaimedTwiceIsReported) {
  EXPECT_THAT(test::load_farm(test::Farm{.yard = R"("formerly": "shed")"}.json()).report.text(),
              HasSubstr("warning: 'shed' is in use as an id"));
  EXPECT_THAT(
      test::load_farm(test::Farm{.yard = R"("formerly": "x")", .shed = R"("formerly": "x")"}.json())
          .report.text(),
      HasSubstr("error: 'x' is already a former id of 'yard'"));
}

}  // namespace
}  // namespace mud
