#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/site.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ann stands in the Attic, a draft zone of hers above the yard. Pat is a player in the yard.
class DraftZone : public testing::Test {
 protected:
  DraftZone() { ann.type({"take lamp", "zone create Attic", "dig up Attic"}); }

  void trigger(const std::string& effects) {
    ASSERT_THAT(ann.ask(R"(edit here triggers + {"action": "pray", "effect": )" + effects + "}"),
                HasSubstr("Saved"));
  }

  test::Site site;
  test::Client& pat = site.enter("pat", Role::Player);
  test::Client& root = site.enter("root", Role::Admin);
  test::Client& ann = site.enter("ann");
};

TEST_F(DraftZone, IsClosedToPlayersUntilAnAdminPublishesIt) {
  EXPECT_THAT(pat.ask("look"), HasSubstr("[ Exits: north ]"));
  EXPECT_THAT(pat.ask_each({"up", "areas", "scan", "map", "go to attic"}), Not(HasSubstr("Attic")));
  ann.ask("down");
  pat.ask("follow ann");
  ann.ask("up");
  root.ask(R"(edit here triggers + {"action": "jump", "effect": {"move": "attic"}})");
  pat.ask("jump");
  EXPECT_EQ(site.hero("pat").room, world::RoomId::of("yard"));
  EXPECT_THAT(ann.ask("zone publish attic"), HasSubstr("Only an admin"));
  EXPECT_THAT(ann.ask("edit zone draft false"), HasSubstr("Only an admin"));
  root.ask("zone publish attic");
  EXPECT_THAT(pat.ask("up"), HasSubstr("Attic"));
  root.ask("undo");
  EXPECT_EQ(site.hero("pat").room, world::RoomId::of("yard"));
}

TEST_F(DraftZone, OnlyItsBuildersEditSpawnAndPurgeThere) {
  test::Client& bob = site.enter("bob");
  bob.ask("up");
  const test::Files before = site.files();
  for (const char* line :
       {"describe Mine.", "dig up Roof", "create item gem", "delete here", "unlink down",
        "spawn dog", "purge", "reset", "describe", "zone grant attic bob",
        "edit zone builders + Bob", "edit zone id loft"}) {
    EXPECT_THAT(bob.ask(line), HasSubstr("You are not one of the builders")) << line;
  }
  EXPECT_EQ(site.files(), before);
  EXPECT_EQ(ann.ask("zone grant attic nobody"), "There is no account called nobody.\n");
  ann.ask("zone grant attic bob");
  EXPECT_THAT(bob.ask_each({"describe Ours.", "spawn dog"}), Not(HasSubstr("You are not")));
  EXPECT_THAT(bob.ask("zone revoke attic ann"), HasSubstr("Only its owner"));
  EXPECT_THAT(bob.ask("zone"), HasSubstr("attic: Attic. A draft. Rooms: 1. Builders: Ann, Bob."));
  root.ask("zone revoke attic bob");
  EXPECT_THAT(bob.ask("undo"), HasSubstr("You are not one of the builders"));
  bob.ask("down");
  EXPECT_THAT(bob.ask("describe Open to all."), HasSubstr("Saved"));
  EXPECT_THAT(bob.ask("edit game title Mine"), HasSubstr("affects the whole game"));
  EXPECT_THAT(bob.ask("edit game start shed"), HasSubstr("affects the whole game"));
}

TEST_F(DraftZone, ABuilderLeavesWithJustWhatTheyBrought) {
  const world::Hero before = site.hero("pat");
  ann.type({"create item gem", "take gem", "spawn gem", "take gem", "drop lamp",
            "create quest Fame", "edit quest fame automatic true",
            "edit quest fame steps.1.reach shed", R"(edit quest fame reward {"gold": 9})"});
  trigger(
      R"([{"gold": 500, "xp": 500, "pet": "dog"}, {"addStatus": "blessed", "target": "hero"}, {"wait": 2}, {"gold": 7}])");
  ann.ask("pray");
  EXPECT_EQ(site.hero("ann").gold, 500);
  site.restart();
  test::Client& back = site.enter("ann");
  EXPECT_THAT(back.ask("down"), HasSubstr("You leave the draft zone"));
  back.ask("north");
  site.server->wait(std::chrono::seconds(30));
  EXPECT_EQ(back.ask("inventory"), "You carry: tin lamp.\n");
  const world::Hero& hero = site.hero("ann");
  EXPECT_EQ(std::tie(hero.gold, hero.experience, hero.statuses, hero.pets),
            std::tie(before.gold, before.experience, before.statuses, before.pets));
  EXPECT_THAT(back.ask("spawn gem"), HasSubstr("belongs to a draft zone"));
  EXPECT_THAT(site.enter("pat", Role::Player).ask("quests"), Not(HasSubstr("Fame")));
}

TEST_F(DraftZone, NoTriggerOrScriptReachesOut) {
  trigger(
      R"([{"spawn": "lamp", "room": "yard"}, {"give": "lamp", "gold": 5, "target": "world"}, {"tell": "Boo.", "room": "yard"},)"
      R"({"send": "dog", "room": "attic"}, {"move": "yard"}, {"give": "lamp", "gold": 5}, {"spawn": "dog"}, {"send": "dog", "room": "shed"}])");
  ann.type(
      {"edit here script ...", "every = 1",
       R"(function on.timer(e) run { { spawn = "lamp", room = "yard" }, { gold = 1, target = "world" } } end)",
       "."});
  site.server->wait(std::chrono::seconds(10));
  EXPECT_EQ(site.hero("ann").gold, 2);
  const std::string yard = pat.ask("look");
  ann.ask("pray");
  EXPECT_THAT(pat.read(), Not(HasSubstr("Boo")));
  EXPECT_EQ(site.hero("ann").room, world::RoomId::of("yard"));
  EXPECT_EQ(site.hero("ann").gold + site.hero("pat").gold, 0);
  EXPECT_EQ(site.hero("ann").items.size() + site.hero("pat").items.size(), 1U);
  EXPECT_THAT(ann.ask("north"), Not(HasSubstr("dog")));
  EXPECT_EQ(pat.ask("look"), yard);
}

TEST_F(DraftZone, ItCanSetOnlyTheStatusesThatNothingOutsideUses) {
  root.ask("edit here description.conditionals.rain Wet.");
  ann.ask("edit here description.conditionals.lit Bright.");
  trigger(R"([{"addStatus": "rain"}, {"addStatus": "lit"}])");
  EXPECT_THAT(ann.ask_each({"pray", "look"}),
              AllOf(HasSubstr("would reach outside the draft zone"), HasSubstr("Bright.")));
  EXPECT_THAT(pat.ask("look"), HasSubstr("Mud."));
}

TEST_F(DraftZone, AFormerBuilderIsPutOut) {
  site.server->core.players.set_role(*site.server->core.players.find_connected("ann"),
                                     Role::Player);
  ann.ask_each({"wait", "up"});
  EXPECT_EQ(site.hero("ann").room, world::RoomId::of("yard"));
}

TEST_F(DraftZone, NoCreatureLeavesIt) {
  ann.type({"create npc bat", R"(edit bat route {"rooms": ["attic", "yard"]})", "create npc wolf",
            "edit wolf chases 3", "down", "edit wolf aggressive true"});
  site.server->wait(std::chrono::seconds(60));
  EXPECT_THAT(pat.read(), AllOf(Not(HasSubstr("bat")), Not(HasSubstr("wolf"))));
}

TEST_F(DraftZone, WhatWasConjuredGoesWhenItIsPublishedOrItsRoomDeleted) {
  ann.type({"dig up Roof", "spawn lamp", "delete here", "spawn dog", "spawn lamp", "take lamp",
            "drop lamp"});
  EXPECT_THAT(pat.ask("look"), Not(HasSubstr("lamp")));
  root.ask("zone publish attic");
  EXPECT_THAT(pat.ask("up"),
              AllOf(HasSubstr("Attic"), Not(HasSubstr("lamp")), Not(HasSubstr("dog"))));
  EXPECT_EQ(ann.ask("inventory"), "You carry: tin lamp.\n");
}

TEST_F(DraftZone, AnErrorInItHoldsUpNobodyElse) {
  const std::string good = site.file("farm/attic.json");
  site.save("farm/attic.json", test::replaced(good, R"("rooms": {)", R"("rooms": {{)"));
  EXPECT_THAT(ann.read(), AllOf(HasSubstr("attic.json:"), HasSubstr("a draft zone has errors")));
  EXPECT_THAT(ann.ask("look"), HasSubstr("Attic"));
  EXPECT_THAT(ann.ask("describe Dust."), HasSubstr("until the errors in its files are mended"));
  EXPECT_THAT(root.ask("describe Slush."), HasSubstr("Saved"));
  site.save("farm/farm.json", test::replaced(site.file("farm/farm.json"), "Bare.", "Swept."));
  EXPECT_THAT(pat.ask_each({"look", "north"}), AllOf(HasSubstr("Slush."), HasSubstr("Swept.")));
  site.restart();
  test::Client& back = site.enter("root", Role::Admin);
  EXPECT_THAT(back.ask_each({"describe Ice.", "look"}),
              AllOf(HasSubstr("Ice."), HasSubstr("[ Exits: north ]")));
  site.save("farm/attic.json", good);
  EXPECT_THAT(back.ask("up"), HasSubstr("Attic"));
}

TEST_F(DraftZone, NoEditElsewhereMayBreakIt) {
  ann.ask(
      R"(edit here triggers + {"action": "pray", "if": {"dead": "dog"}, "effect": {"gold": 1}})");
  EXPECT_THAT(root.ask("edit here npcs -"), HasSubstr("would not load:\nfarm/attic.json:"));
}

TEST_F(DraftZone, AnErrorInItIsToldOnce) {
  site.save("farm/attic.json", site.file("farm/attic.json") + "}");
  root.ask("describe Slush.");
  std::ignore = ann.read();
  site.server->wait(std::chrono::seconds(3));

  root.ask("describe Ice.");
  EXPECT_THAT(ann.read(), AllOf(HasSubstr("Root saved"), Not(HasSubstr("has errors"))));
}

TEST_F(DraftZone, WhileItIsLeftOutItKeepsItsLinksAndIds) {
  const std::string good = site.file("farm/attic.json");
  site.save("farm/attic.json", good + "}");
  site.restart();
  test::Client& bob = site.enter("bob");
  EXPECT_THAT(bob.ask("dig up Loft"), HasSubstr("already has an exit up, to attic"));
  EXPECT_THAT(bob.ask("dig east Attic"), HasSubstr("new room attic-2"));
  EXPECT_THAT(bob.ask("edit here id attic"), HasSubstr("is taken"));
  site.save("farm/attic.json", good);
  EXPECT_THAT(bob.ask_each({"west", "up"}), HasSubstr("This zone is a draft"));
}

TEST_F(DraftZone, AnyoneMaySupplyWhatItLacks) {
  site.save("farm/attic.json", test::replaced(site.file("farm/attic.json"), R"("description": "")",
                                              R"("description": "", "items": ["rope"])"));
  site.restart();
  test::Client& bob = site.enter("bob");
  EXPECT_THAT(bob.ask_each({"create item cord", "undo"}), Not(HasSubstr("Nothing")));
  site.save("farm/attic.json", test::replaced(site.file("farm/attic.json"), "rope", "cord"));
  EXPECT_THAT(bob.ask("redo"), HasSubstr("Saved"));
  EXPECT_THAT(bob.ask("up"), HasSubstr("cord"));
}

TEST_F(DraftZone, ItsThingsCannotBeUsedOutsideIt) {
  ann.type({"create item gem", "edit gem value 1", "create npc bat", "create quest Fame", "down"});
  for (const char* line :
       {"edit here items + gem", "edit here npcs + bat", "edit dog shop.sells + gem",
        R"(edit here triggers + {"action": "pray", "effect": {"quest": "fame"}})"}) {
    EXPECT_THAT(ann.ask(line), HasSubstr("belongs to the draft zone 'attic'")) << line;
  }
  ann.type(
      {"edit here script ...",
       R"(function on.jump(e) run { { give = "gem" }, { spawn = "bat" }, { quest = "fame" }, { gold = 3 } } end)",
       "."});
  EXPECT_THAT(pat.ask_each({"jump", "look", "inventory", "quests"}),
              AllOf(Not(HasSubstr("gem")), Not(HasSubstr("bat")), Not(HasSubstr("Fame"))));
  EXPECT_EQ(site.hero("pat").gold, 3);
  EXPECT_THAT(ann.ask("edit up key gem"), HasSubstr("Saved"));
}

TEST_F(DraftZone, UsingADeletedIdGivesPlayersNothingUntilItIsPublished) {
  root.type({"create item gem", "spawn gem"});
  pat.ask("take gem");
  root.ask("delete item gem");
  ann.type({"create item gem", "edit gem name huge gem"});
  EXPECT_THAT(pat.ask_each({"inventory", "look"}), Not(HasSubstr("huge")));
  root.ask("zone publish attic");
  EXPECT_THAT(pat.ask("inventory"), HasSubstr("huge gem"));
}

TEST_F(DraftZone, AStatusGainedInItSetsOffNothingOutside) {
  ASSERT_THAT(
      root.ask(
          R"(edit here triggers + {"action": "change", "if": {"status": "champion"}, "effect": {"spawn": "lamp"}})"),
      HasSubstr("Saved"));
  trigger(R"({"addStatus": "champion", "target": "hero"})");
  ann.ask("pray");
  EXPECT_THAT(pat.ask("look"), Not(HasSubstr("lamp")));
}

TEST_F(DraftZone, OnlyItsBuildersResetTheGameAroundIt) {
  EXPECT_THAT(site.enter("bob").ask("reset game"), HasSubstr("You are not one of the builders"));
  EXPECT_THAT(ann.ask("reset game"), Not(HasSubstr("You are not")));
}

TEST_F(DraftZone, AnotherZoneCannotTieItsBuildersHands) {
  ann.type({"create item gem", "edit gem script ...", "-- Mine.", ".", "dig up Roof"});
  root.ask("zone publish attic");
  test::Client& bob = site.enter("bob");
  bob.type({"zone create Pit", "dig down Pit", "edit here items + gem", "link east roof one-way"});
  EXPECT_THAT(bob.ask("edit here script gem.lua"), HasSubstr("belongs to another zone"));
  EXPECT_THAT(ann.ask("delete here"), HasSubstr("is used by room pit (farm/pit.json:"));
  EXPECT_THAT(ann.ask("edit gem id jewel"), HasSubstr("Saved"));
  EXPECT_THAT(site.file("farm/pit.json"), HasSubstr("jewel"));
  EXPECT_THAT(bob.ask("edit jewel id stone"), HasSubstr("You are not one of the builders"));
  EXPECT_THAT(ann.ask("undo"), HasSubstr("Saved"));
  EXPECT_THAT(site.file("farm/pit.json"), HasSubstr("gem"));
}

TEST_F(DraftZone, UndoingItsBeginningNeverOpensItsRooms) {
  EXPECT_THAT(root.ask("undo 1"), HasSubstr("cannot be taken back"));
  EXPECT_THAT(root.ask("undo 99"), HasSubstr("There is no edit 99"));
}

TEST_F(DraftZone, DigBeginsTheNewestEmptyZone) {
  site.server->core.env.settings.of_features = {{"limits.drafts_per_builder", 4}};
  ann.type({"zone create Older", "zone create Recent", "zone create Yore"});
  for (const char* name : {"worlds/farm/older.json", "worlds/farm/yore.json"}) {
    std::filesystem::last_write_time(
        site.home.path(name),
        std::filesystem::last_write_time(site.home.path(name)) - std::chrono::seconds(5));
  }
  EXPECT_THAT(ann.ask("dig up Roof"), HasSubstr("the first room of the zone recent"));
}

TEST_F(DraftZone, ABuilderHasAQuota) {
  site.server->core.env.settings.of_features = {{"limits.drafts_per_builder", 2},
                                                {"limits.adventures_per_builder", 1},
                                                {"limits.zone_kib", 5}};
  EXPECT_THAT(ann.ask("zone create Second"), HasSubstr("Saved"));
  EXPECT_THAT(ann.ask("zone create Third"), HasSubstr("limit of 2 draft zones"));
  EXPECT_THAT(ann.ask("describe " + std::string(6000, 'x')), HasSubstr("limit of 5 KiB"));
  EXPECT_THAT(ann.ask("create adventure Farm"), HasSubstr("is taken"));
  EXPECT_THAT(ann.ask("create adventure The Well"), HasSubstr("play well"));
  EXPECT_THAT(ann.ask("create adventure Other"), HasSubstr("limit of 1 adventures"));
}

TEST_F(DraftZone, AnAdventureOfOnesOwnIsADraftThatOnlyItsBuildersEdit) {
  ann.type({"create adventure The Well", "play well", "dig down Bottom", "up",
            R"(edit game win-condition {"in": "bottom"})"});
  EXPECT_THAT(pat.ask("adventures"), Not(HasSubstr("Well")));
  EXPECT_THAT(ann.ask("zone publish well"), HasSubstr("Only an admin"));
  test::Client& bob = site.enter("bob");
  bob.ask("play well");
  EXPECT_THAT(bob.ask("describe Mine."), HasSubstr("You are not one of the builders of well."));
  ann.ask("zone grant well bob");
  EXPECT_THAT(bob.ask("describe Ours."), HasSubstr("Saved"));
  root.type({"play well", "zone publish well"});
  EXPECT_THAT(pat.ask_each({"play well", "down"}), HasSubstr("Victory!"));
}

TEST(BuildingManual, ItsFirstZoneCanBeTypedAsItStands) {
  const std::string page = test::read_file(test::source_path("docs/building.md"));
  std::string_view rest = std::string_view(page).substr(page.find("zone create The"));
  test::Site site(test::Files{});
  test::Client& ann = site.enter("ann");
  for (std::string line; (line = world::take_line(rest)) != "```";) {
    EXPECT_THAT(ann.ask(line), testing::StartsWith("Saved: ")) << line;
  }
  EXPECT_THAT(ann.ask("list"), HasSubstr("old wine"));
  site.enter("root", Role::Admin).ask("zone publish undercroft");
  EXPECT_THAT(
      site.enter("pat", Role::Player).ask_each({"down", "take key", "unlock north", "north"}),
      AllOf(HasSubstr("Wet steps"), HasSubstr("cellarman")));
}

}  // namespace
}  // namespace mud
