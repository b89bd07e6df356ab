#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/site.h"

namespace world {
namespace {

using testing::HasSubstr;

Loaded overlaid(const std::string& base, const std::string& members) {
  return load_world("w", {{"w.json", base},
                          {"o/o.json", R"({"game": {"extends": "w"}})"},
                          {"o/a.json", "{" + members + "}"}});
}

const std::string& plain_farm() {
  static const std::string text = test::farm_files().begin()->second;
  return text;
}

TEST(Overlay, AddsRoomsExitsAndThingsAndChangesTexts) {
  const Loaded loaded = overlaid(plain_farm(), R"(
    "game": {"title": "Big Farm"},
    "graph": [{"id": "yard", "east": "sty", "north": null}, {"id": "sty", "name": "Sty", "west": "yard"}],
    "rooms": {"yard": {"description": "Dust.", "items": {"id": "rake", "name": "rake"}}, "sty": {"description": "Wet."}},
    "npcs": {"dog": {"stats": {"damage": 2}}})");
  ASSERT_EQ(loaded.report.text(), "");
  const World& world = *loaded.world;
  const Room& yard = world.room(RoomId::of("yard"));
  EXPECT_EQ(world.title + yard.name + yard.description.standard, "Big FarmYardDust.");
  EXPECT_TRUE(world.is_shared());
  ASSERT_EQ(yard.exits.size(), 1U);
  EXPECT_EQ(yard.exits[0].to, RoomId::of("sty"));
  EXPECT_EQ(yard.items.size(), 2U);
  const Stats& dog = world.creatures.at(CreatureId::of("dog")).stats;
  EXPECT_EQ(std::pair(dog.hp, dog.damage.most()), std::pair(5, 2));
}

TEST(Overlay, ChangesADefinitionThatIsWrittenInsideARoom) {
  const Loaded loaded =
      overlaid(test::replaced(plain_farm(), R"(["lamp"])", R"([{"id": "pump", "name": "pump"}])"),
               R"("rooms": {"yard": {"items": ["lamp"]}}, "items": {"pump": {"details": "Dry."}})");
  ASSERT_EQ(loaded.report.text(), "");
  EXPECT_EQ(loaded.world->items.at(ItemId::of("pump")).noun.details.standard, "Dry.");
  EXPECT_EQ(loaded.world->room(RoomId::of("yard")).items.size(), 2U);
}

TEST(Overlay, AnErrorIsReportedInTheFileThatHasIt) {
  EXPECT_THAT(
      overlaid(plain_farm(),
               "\n"
               R"("rooms": {"yard": {"items": ["lmap"]}})")
          .report.text(),
      testing::StartsWith("o/a.json:2:30: error: 'lmap' names no item; did you mean 'lamp'?"));
  EXPECT_THAT(load_world("o", {{"o.json", R"({"game": {"extends": "twon"}})"}}).report.text(),
              HasSubstr("o.json:1:22: error: there is no world 'twon' for this overlay to extend"));
}

TEST(Overlay, FollowsAnIdThatAnUpgradeHasChanged) {
  const Loaded loaded = overlaid(
      R"({"graph": [{"id": "court", "name": "Court", "formerly": "yard"}], "rooms": {"court": {"description": "New."}}})",
      R"("graph": [{"id": "yard", "east": "sty"}, {"id": "sty", "name": "Sty", "west": "yard"}], "rooms": {"sty": {"description": "Wet."}})");
  ASSERT_EQ(loaded.report.text(), "");
  EXPECT_EQ(loaded.world->room(RoomId::of("sty")).exits.at(0).to, RoomId::of("court"));
  EXPECT_EQ(loaded.world->room(RoomId::of("court")).exits.at(0).to, RoomId::of("sty"));
}

TEST(Overlay, AppliesToAWorldBesideItWhateverItIsCalledAndEvenWithAnError) {
  test::Site site;
  test::Client& ann = site.enter("ann");
  site.save("aaa.json",
            R"({"game": {"extends": "farm"}, "rooms": {"yard": {"description": "Snow."}}})");
  EXPECT_THAT(ann.ask("look"), HasSubstr("Snow."));
  EXPECT_FALSE(site.server->core.worlds.by_id.contains("aaa"));
  EXPECT_EQ(load_world(stack_at(site.home.path("worlds/aaa.json"), site.home.path())).id, "farm");
  site.save("aaa.json",
            R"({"game": {"extends": "farm"}, "rooms": {"yard": {"description": "Rain.")");
  EXPECT_THAT(ann.ask("look"), HasSubstr("Snow."));
  std::filesystem::remove(site.home.path("worlds/aaa.json"));
  site.server->wait(std::chrono::seconds(1));
  EXPECT_THAT(ann.ask("look"), HasSubstr("Mud."));
}

TEST(Overlay, IsMadeByEditingABundledWorld) {
  test::Site site(test::Files{});
  test::Client& ann = site.enter("ann");
  ann.type({"rename The Cheese Cross", "create item pail", "edit post details Notched.",
            "dig down Cellar"});
  EXPECT_THAT(ann.read(), testing::Not(HasSubstr("Warning")));
  EXPECT_EQ(site.file("town/additions.json"), R"({
  "graph": [
    {"id": "cross", "name": "The Cheese Cross", "down": "cellar"},
    {"id": "cellar", "name": "Cellar", "up": "cross"}
  ],
  "rooms": {
    "cross": {
      "items": ["pail"]
    },
    "cellar": {
      "description": ""
    }
  },
  "items": {
    "pail": {
      "name": "pail",
      "destination": "inventory"
    },
    "flood-post": {
      "details": "Notched."
    }
  }
}
)");
  EXPECT_THAT(ann.ask("up"), testing::AllOf(HasSubstr("The Cheese Cross"), HasSubstr("pail")));
  EXPECT_THAT(ann.ask("delete post"), HasSubstr("part of a bundled world"));
  EXPECT_THAT(ann.ask("edit here id square"), HasSubstr("part of a bundled world"));
  EXPECT_THAT(ann.ask("unlink north"), HasSubstr("Saved"));
  EXPECT_THAT(ann.ask("north"), testing::Not(HasSubstr("Chandlery")));
  ann.type({"undo", "undo", "undo", "undo", "undo"});
  EXPECT_THAT(site.files(), testing::IsEmpty());
  EXPECT_THAT(ann.ask("look"), HasSubstr("The Butter Cross"));
}

}  // namespace
}  // namespace world
