// What the server answers to the page /build, whatever the page shows.

#include <gmock/gmock.h>

#include "tests/support/site.h"
#include "world/edit/layout.h"

namespace mud {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using world::edit::json_string;

class BuildRequests : public testing::Test {
 protected:
  test::Client& browser(const std::string& name, Role role = Role::Builder) {
    test::Client& client = site.enter(name, role);
    client.gmcp({R"(Core.Supports.Set ["Build 1"])"});
    return client;
  }

  static std::string request(test::Client& client, const std::string& members) {
    return client.gmcp({R"(Build.Request {"world": "farm", )" + members + "}"}).back();
  }

  static std::string rewrite(test::Client& client, const std::string& file,
                             const std::string& before, const std::string& after) {
    return request(client, R"("op": "rewrite", "file": )" + json_string(file) + R"(, "before": )" +
                               json_string(before) + R"(, "after": )" + json_string(after));
  }

  test::Site site;
  test::Client& ann = browser("ann");
};

TEST_F(BuildRequests, APlayerIsRefusedEverything) {
  test::Client& pat = browser("pat", Role::Player);
  for (const char* members :
       {R"("op": "worlds")", R"("op": "open")", R"("op": "file", "file": "farm/farm.json")",
        R"("op": "delete", "kind": "item", "id": "lamp")", R"("op": "play", "room": "shed")",
        R"("op": "adventure", "name": "Mine")"}) {
    EXPECT_THAT(request(pat, members), HasSubstr(R"("reason":"no_role")")) << members;
  }
  request(ann, R"("op": "set", "kind": "room", "id": "yard", "keys": ["name"], "value": "Court")");
  EXPECT_THAT(pat.gmcp(), testing::IsEmpty());
}

TEST_F(BuildRequests, OpenGivesTheMapAndPutsWarningsOnIt) {
  request(
      ann,
      R"("op": "door", "room": "yard", "direction": "north", "keys": ["status"], "value": "locked")");
  EXPECT_THAT(
      request(ann, R"("op": "open")"),
      AllOf(
          HasSubstr(
              R"({"id":"shed","name":"Shed","zone":"","floor":0,"x":0,"y":0,"items":0,"npcs":0,"exits":{"south":{"to":"yard","door":"locked")"),
          HasSubstr(R"([no-key]","room":"yard")"),
          HasSubstr(R"({"kind":"npc","id":"dog","name":"old dog"})"),
          Not(HasSubstr(site.home.path()))));
}

TEST_F(BuildRequests, AValueThatAnotherHasChangedIsNotOverwritten) {
  test::Client& bob = browser("bob");
  const std::string set =
      R"("op": "set", "kind": "room", "id": "yard", "keys": ["description"], "seen": {"value": "Mud."}, "value": )";
  EXPECT_THAT(request(bob, set + R"("Bob's.")"), HasSubstr(R"("ok":true)"));
  EXPECT_THAT(
      ann.gmcp(),
      Contains(R"(Build.Changed {"world":"farm","name":"Bob","text":"description of room yard"})"));
  EXPECT_THAT(request(ann, set + R"("Ann's.")"), HasSubstr("changed_meanwhile"));
  EXPECT_THAT(rewrite(ann, "farm/farm.json", "Mud.", "Ann's."), HasSubstr("changed_meanwhile"));
  EXPECT_THAT(rewrite(ann, "farm/farm.json", "Bare.", "Ann's."), HasSubstr(R"("ok":true)"));
  site.save("farm/more.json", "{}");
  EXPECT_THAT(ann.gmcp(), Contains(R"(Build.Changed {"world":"farm"})"));
}

TEST_F(BuildRequests, TheSourceViewGoesRoundNoRule) {
  site.enter("bob").type({"zone create Attic", "dig up Attic", "create npc bat",
                          "edit bat script ...", "-- Bob's.", "."});
  ann.type({"zone create Cellar", "dig down Cellar"});
  const test::Files before = site.files();
  const std::vector<std::array<std::string, 3>> tries{
      {"farm/attic.json", R"("description": "")", R"("description": "Mine.")"},
      {"farm/attic.json", R"("zone": {)", R"(/* Mine. */ "zone": {)"},
      {"farm/bat.lua", "Bob's", "Ann's"},
      {"farm/cellar.json", R"("draft": true)", R"("draft": false)"},
      {"farm/cellar.json", R"("zone")", R"("_zone")"},
      {"farm/cellar.json",
       R"("id": "cellar",)"
       "\n",
       R"("id": "attic",)"
       "\n"},
      {"farm/cellar.json", R"(["Ann"])", R"(["Bob", "Ann"])"},
      {"farm/cellar.json", R"("rooms")", R"("game": {"recall": true}, "rooms")"},
      {"farm/cellar.json", R"("rooms")", R"("classes": {"god": {"name": "god"}}, "rooms")"},
      {"farm/farm.json", R"("shared")", R"("party")"},
      {"farm/farm.json", R"("graph")", R"("zone": "cellar", "graph")"},
      {"farm/new.json", "", R"({"zone": "attic", "items": {"x": {"name": "x"}}})"},
      {"farm/new.json", "", R"({"zone": {"id": "open"}})"},
      {"farm/new.json", "", R"({"game": {"builders": ["Ann"]}})"},
      {"farm/new.json", "", R"({"game": {"extends": "farm"}, "npcs": {"bat": {"name": "mine"}}})"},
      {"farm/a.json", "", R"({"zone": "cellar", "game": {"extendS": "farm"}})"},
      {"farm/farm.en.lang.json", "", R"({"texts": {"Mud.": "Mine."}})"},
      {"farm-overlay/new.json", "", R"({"npcs": {"bat": {"name": "mine"}}})"},
      {"farm/new.lua", "", std::string("a\0b", 3)},
  };
  for (const auto& [file, old, now] : tries) {
    EXPECT_THAT(rewrite(ann, file, old, now),
                AllOf(HasSubstr(R"("ok":false)"), Not(HasSubstr("changed_meanwhile"))))
        << file << now;
  }
  EXPECT_EQ(site.files(), before);
}

TEST_F(BuildRequests, NoLayerTakesOverWhatAnotherZoneDefines) {
  site.save("more/game.json", R"({"game": {"extends": "farm"}})");
  site.enter("bob").type({"zone create Attic", "dig up Attic", "create item gem"});
  ann.type({"zone create Cellar", "dig down Cellar"});
  const std::string good = site.file("more/cellar.json");
  site.save("more/cellar.json", good + "oops");
  const std::string base = R"("description": "Bare.")";
  for (const auto& [file, old, now] : std::vector<std::array<std::string, 3>>{
           {"farm/farm.json", R"("value": 4)", R"("formerly": ["gem"])"},
           {"farm/farm.json", base, base + R"(, "items": [{"id": "gem", "name": "mine"}])"},
           {"more/cellar.json", "\n}\noops", R"(, "items": {"gem": {"name": "mine"}}})"}}) {
    EXPECT_THAT(rewrite(ann, file, old, now), HasSubstr("not_your_zone")) << now;
  }
  EXPECT_THAT(rewrite(ann, "more/cellar.json", "oops", ""), HasSubstr(R"("ok":true)"));
}

TEST_F(BuildRequests, ABuilderMendsTheSyntaxOfTheirPublishedZone) {
  ann.type({"zone create Cellar", "dig down Cellar", "create item gem"});
  site.enter("root", Role::Admin).ask("zone publish cellar");
  site.save("farm/cellar.json", site.file("farm/cellar.json") + "oops");
  EXPECT_THAT(rewrite(browser("bob"), "farm/cellar.json", "oops", ""), HasSubstr("not_your_zone"));
  EXPECT_THAT(rewrite(ann, "farm/cellar.json", "oops", ""), HasSubstr(R"("ok":true)"));
}

TEST_F(BuildRequests, AWorldOfOneFileCannotTakeItsNeighboursScript) {
  site.save("theirs.lua", "-- Theirs.\n");
  site.save("hut.json",
            R"({"graph": {"id": "hut", "name": "Hut"}, "rooms": {"hut": {"description": ""}}})");
  EXPECT_THAT(
      ann.gmcp(
             {R"(Build.Request {"world": "hut", "op": "rewrite", "file": "hut.json", "before": "\"description\"", "after": "\"script\": \"theirs.lua\", \"description\""})"})
          .back(),
      HasSubstr("shared_script"));
}

TEST_F(BuildRequests, LongMessagesGoInParts) {
  const std::string comment = "// " + std::string(70'000, 'x') + "é\n";
  const std::string whole =
      R"({"world": "farm", "op": "rewrite", "file": "farm/big.json", "before": "", "after": )" +
      json_string(comment + "{}") + "}";
  EXPECT_THAT(ann.gmcp({R"(Build.Part {"first": true, "text": )" +
                        json_string(whole.substr(0, 100)) + "}"}),
              Contains("Build.More {}"));
  ann.gmcp({R"(Build.Part {"last": true, "text": )" + json_string(whole.substr(100)) + "}"});
  EXPECT_EQ(site.file("farm/big.json"), comment + "{}");
  std::string reply;
  for (std::string part = request(ann, R"("op": "file", "file": "farm/big.json")");;
       part = ann.gmcp({"Build.More {}"}).back()) {
    const world::JsonTree body = world::edit::parse_value(part.substr(part.find(' ')));
    reply += body.member("text")->text();
    if (body.member("last")->text() == "true") {
      break;
    }
  }
  EXPECT_EQ(world::edit::parse_value(reply).member("text")->text(), comment + "{}");
}

TEST_F(BuildRequests, TheVerdictHasTheWalkthroughAsAPath) {
  ann.type({"create adventure Well", "play well", "dig down Bottom", "up",
            R"(edit game win-condition {"in": "bottom"})"});
  EXPECT_THAT(ann.gmcp({R"(Build.Request {"op": "solve", "world": "well"})"}),
              Contains(AllOf(HasSubstr(R"("verdict":"winnable")"),
                             HasSubstr(R"("path":[{"room":"start"},{"room":"bottom"}])"))));
}

}  // namespace
}  // namespace mud
