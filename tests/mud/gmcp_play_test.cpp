#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/support/farm.h"
#include "tests/support/protocols.h"
#include "tests/support/test_server.h"

namespace mud {
namespace {

using test::Farm;
using test::Farmed;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A client that has listed the Play module, and the last that it has been told.
class PlayPanes {
 public:
  explicit PlayPanes(test::Client& client) : client_(client) {
    take(client.gmcp({R"(Core.Supports.Add ["Play 1"])"}));
  }

  void type(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      client_.type({line});
    }
    take(client_.gmcp());
  }

  [[nodiscard]] std::string text(const std::string& name, std::string_view path) const {
    return panes_.text(name, path);
  }
  [[nodiscard]] std::size_t count(const std::string& name, std::string_view path) const {
    return panes_.at(name, path).children().size();
  }
  /// The id of the room's first thing, or of a later one.
  [[nodiscard]] std::string id_here(int index = 0) const {
    return text("room", "items." + std::to_string(index) + ".id");
  }
  /// "TIME RANK BEST".
  [[nodiscard]] std::string score() const {
    return text("Play.Score", "time") + " " + text("Play.Score", "rank") + " " +
           text("Play.Score", "best");
  }

  std::string all;  ///< Every message of the module so far.

 private:
  void take(const std::vector<std::string>& messages) {
    panes_.take(messages);
    for (const std::string& message : messages) {
      all += message.starts_with("Play.") ? message : "";
    }
  }

  test::Client& client_;
  test::Panes panes_;
};

TEST(GmcpPlay, GoesOnlyToAClientThatListsIt) {
  test::TestServer server;
  test::Client& ann = server.log_in("ann");
  EXPECT_THAT(ann.gmcp(), Not(Contains(StartsWith("Play."))));
  const std::vector<std::string> added = ann.gmcp({R"(Core.Supports.Add ["Play 1"])"});
  EXPECT_THAT(added, Contains(R"(Play.Stance {"auto":false,"resting":false,"tired":false})"));
  EXPECT_THAT(added, Contains(StartsWith("Char.Vitals")));
  EXPECT_THAT(added, Not(Contains(StartsWith("Map."))));
  EXPECT_THAT(ann.gmcp({R"(Core.Supports.Remove ["Play"])", R"(Core.Supports.Add ["Room 1"])"}),
              Not(Contains(StartsWith("Play."))));
}

TEST(GmcpPlay, ShowsWhatAContainerHoldsOnlyWhileItIsOpen) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "box", "name": "box", "status": "closed", "gold": 3,
    "contents": [{"id": "ring", "name": "ring", "destination": "inventory"}]}])"});
  PlayPanes ann(farm.ann);
  const std::string box = "things." + ann.id_here();
  EXPECT_EQ(ann.text("Play.Things", box + ".state"), "closed");
  EXPECT_THAT(ann.all, Not(HasSubstr(R"("ring")")));
  EXPECT_THAT(ann.all, Not(HasSubstr("gold")));

  ann.type({"open box"});
  EXPECT_EQ(ann.text("Play.Things", box + ".gold"), "3");
  ann.type(
      {"take #" + ann.text("Play.Things", box + ".contents.0.id") + " from #" + ann.id_here()});
  EXPECT_EQ(ann.text("inv", "items.0.name"), "ring");
  EXPECT_EQ(ann.count("Play.Things", box + ".contents"), 0);
}

TEST(GmcpPlay, ListsOwnVerbsButNoSecrets) {
  Farmed farm(Farm{.yard = R"(
    "items": [{"id": "pump", "name": "pump", "triggers": [
                {"action": "prime", "if": "wet", "effect": {"tell": "Gurgle."}},
                {"action": "prime", "effect": {"addStatus": "wet"}},
                {"action": "search", "effect": [{"reveal": "coin"}, {"reveal": "hatch"}]}]},
              {"id": "coin", "name": "coin", "hidden": true,
               "triggers": [{"action": "toss", "effect": {"tell": "Heads."}}]}],
    "exits": {"north": {"id": "hatch", "name": "hatch", "hidden": true, "status": "closed",
                        "triggers": [{"action": "kick", "effect": {"tell": "Ow."}}]}},
    "triggers": [{"action": "hum", "effect": {"tell": "Hm."}},
                 {"action": "say", "words": ["sesame"], "effect": {"tell": "No."}}])"});
  PlayPanes ann(farm.ann);
  EXPECT_THAT(ann.all, HasSubstr(R"("verbs":[{"verb":"prime","name":"prime"}])"));
  EXPECT_THAT(ann.all, HasSubstr(R"(Play.Room {"verbs":[{"verb":"hum","name":"hum"}],"doors":[])"));
  for (const char* secret : {"toss", "hatch", "kick", "sesame", "search"}) {
    EXPECT_THAT(ann.all, Not(HasSubstr(secret)));
  }

  ann.type({"search pump"});
  EXPECT_EQ(ann.text("Play.Things", "things." + ann.id_here(1) + ".verbs.0.verb"), "toss");
  EXPECT_THAT(ann.all, HasSubstr(R"({"direction":"n","name":"hatch","state":"closed",)"
                                 R"("closable":true,"verbs":[{"verb":"kick","name":"kick"}]})"));
}

TEST(GmcpPlay, TellsNothingOfADarkRoom) {
  Farmed farm(Farm{.yard = R"("dark": true,
    "items": [{"id": "pump", "name": "pump", "triggers": [{"action": "prime", "effect": {"tell": "."}}]}],
    "triggers": [{"action": "hum", "effect": {"tell": "Hm."}}])"});
  const PlayPanes ann(farm.ann);
  EXPECT_EQ(ann.count("Play.Things", "things"), 0);
  EXPECT_EQ(ann.count("Play.Room", "verbs"), 0);
}

TEST(GmcpPlay, ListsHaveLimits) {
  std::string triggers = R"({"action": "a", "effect": {"tell": "."}})";
  for (char verb = 'b'; verb <= 'z'; ++verb) {
    triggers += std::string(R"(, {"action": "zz)") + verb + R"(", "effect": {"tell": "."}})";
  }
  Farmed farm(Farm{.game = test::kShared,
                   .yard = R"("items": ["sack", "sack", "sack"], "triggers": [)" + triggers + "]",
                   .more = R"("items": {"pea": {"name": "pea", "destination": "inventory"},
                     "sack": {"name": "sack", "contents": [{"ref": "pea", "count": 90}]}})"});
  for (char letter = 'a'; letter <= 'v'; ++letter) {
    farm.player(std::string("bystander") + letter);
  }
  farm.ann.type({"party create"});
  farm.player("zed").type({"join " + farm.server.code_of("ann")});

  const PlayPanes ann(farm.ann);
  EXPECT_EQ(ann.count("Play.Room", "verbs"), 12);
  EXPECT_EQ(ann.count("Play.Room", "players"), 20);
  EXPECT_EQ(ann.text("Play.Room", "players.0"), "Zed");
  EXPECT_EQ(ann.count("Play.Things", "things." + ann.id_here(2) + ".contents"), 20);
}

TEST(GmcpPlay, PricesAreThoseThatTheShopKeepsTo) {
  Farmed farm(Farm{.game = R"("hero": {"stats": {"hp": 10}, "gold": 30})",
                   .yard = R"("npcs": [
    {"id": "miser", "name": "miser", "peaceful": true, "shop": {"sells": ["hoe"], "buys": 10}},
    {"id": "tinker", "name": "tinker", "peaceful": true, "shop": {"sells": ["pan"], "buys": 50}}])",
                   .more = R"("items": {
    "hoe": {"name": "hoe", "slot": "weapon", "damage": 3, "value": 20},
    "pan": {"name": "pan", "details": "Dented.", "value": 4}})"});
  PlayPanes ann(farm.ann);
  EXPECT_THAT(ann.all, HasSubstr(R"("wares":[)"
                                 R"({"name":"hoe","price":20,"uses":"3 damage","details":"",)"
                                 R"("suits":true},{"name":"pan","price":4,"uses":"",)"
                                 R"("details":"Dented.","suits":true}],"offers":{})"));
  ann.type({"buy 1 hoe"});
  const std::string hoe = ann.text("inv", "items.0.id");
  EXPECT_EQ(ann.text("Play.Shop", "offers." + hoe), "10");
  ann.type({"sell #" + hoe, "north"});
  EXPECT_EQ(farm.hero("ann").gold, 30 - 20 + 10);
  EXPECT_THAT(ann.all, HasSubstr(R"(Play.Shop {"keepers":[],"wares":[],"offers":{}})"));
}

TEST(GmcpPlay, FollowsSkillsThroughAFight) {
  Farmed farm(Farm{.game = R"("hero": {"stats": {"hp": 30, "mana": 3, "damage": 9, "speed": 50}},
                              "experience": [5], "rest-hp": 1)",
                   .yard = R"("npcs": [
    {"id": "rat", "name": "rat", "xp": 5, "stats": {"hp": 5, "damage": 1}}])",
                   .more = R"(
    "classes": {"hand": {"name": "Hand", "skills": ["jab"], "branches": {"Barn": ["hardy", "hook"]}}},
    "skills": {"jab": {"name": "quick jab", "cost": 1, "cooldown": 4, "damage": 1},
               "hardy": {"name": "hardy", "stats": {"hp": 2}},
               "hook": {"name": "hook", "level": 2, "damage": 2}})"});
  PlayPanes ann(farm.ann);
  EXPECT_EQ(ann.count("Play.Skills", "known"), 0);
  ann.type({"hand"});
  EXPECT_EQ(ann.text("Play.Skills", "known.0.ready"), "true");
  EXPECT_EQ(ann.text("Play.Skills", "unlearnt.0.ready"), "false");

  const std::string rat = ann.id_here();
  ann.type({"cast " + ann.text("Play.Skills", "known.0.id") + " on #" + rat});
  EXPECT_EQ(ann.text("Fight.Order", "order.0.id"), "");
  EXPECT_EQ(ann.text("Fight.Order", "order.1.id"), rat);
  EXPECT_EQ(ann.text("Play.Skills", "known.0.wait"), "4");
  EXPECT_EQ(ann.text("Play.Skills", "known.0.ready"), "false");
  EXPECT_EQ(ann.text("Play.Stance", "tired"), "true");

  ann.type({"attack", "auto on"});
  EXPECT_EQ(ann.text("Play.Stance", "auto"), "true");
  EXPECT_EQ(ann.text("Play.Skills", "points"), "1");
  EXPECT_EQ(ann.text("Play.Skills", "unlearnt.0.ready"), "true");
  EXPECT_EQ(ann.text("Play.Skills", "unlearnt.1.ready"), "false");
  ann.type({"learn hardy"});
  EXPECT_EQ(ann.text("Play.Skills", "known.1.target"), "passive");
}

constexpr const char* kWinByBowing =
    R"("triggers": [{"action": "bow", "effect": {"addStatus": "won"}}])";

/// Wins the farm after so many trips to the shed and back, and gives the score that is sent.
std::string win_after(Farmed& farm, PlayPanes& panes, int trips) {
  panes.type({"play farm"});
  for (int trip = 0; trip < trips; ++trip) {
    panes.type({"north", "south"});
  }
  panes.type({"bow"});
  farm.server.wait(std::chrono::seconds(1));
  panes.type({});
  return panes.score();
}

TEST(GmcpPlay, AWinnerIsToldTheirTimeAndRank) {
  Farmed farm(Farm{.game = R"("win-condition": "won")", .yard = kWinByBowing});
  PlayPanes bob(farm.player("bob"));
  PlayPanes cy(farm.player("cy"));
  EXPECT_EQ(win_after(farm, bob, 2), "4 1 4");
  EXPECT_EQ(win_after(farm, cy, 3), "6 2 6");
  EXPECT_EQ(win_after(farm, cy, 1), "2 1 2");
  EXPECT_EQ(win_after(farm, bob, 5), "10 2 4");

  for (char letter = 'a'; letter <= 'h'; ++letter) {
    farm.player(std::string("quick") + letter).type({"play farm", "bow"});
  }
  PlayPanes eleventh(farm.player("di"));
  EXPECT_EQ(win_after(farm, eleventh, 9), "18 0 18");
}

TEST(GmcpPlay, ABuildersWinHasATimeButNoRank) {
  Farmed farm(Farm{.game = R"("win-condition": "won")", .yard = kWinByBowing});
  PlayPanes ann(farm.ann);
  ann.type({"goto shed", "south", "bow"});
  EXPECT_EQ(ann.score(), "1 0 1");
}

TEST(GmcpPlay, AWinnerMayLeaveBeforeTheScoreIsSaved) {
  Farmed farm(Farm{.game = R"("win-condition": "won")", .yard = kWinByBowing});
  test::Client& bob = farm.player("bob");
  PlayPanes panes(bob);
  farm.server.worker.holding = true;
  panes.type({"play farm", "bow"});
  bob.drop();
  farm.server.wait(std::chrono::seconds(1));
  farm.server.worker.holding = false;
  farm.server.worker.release();
  farm.server.wait(std::chrono::seconds(1));
  EXPECT_THAT(panes.all, Not(HasSubstr("Play.Score")));
  EXPECT_THAT(farm.ann.ask("scores farm"), HasSubstr("Bob"));
}

}  // namespace
}  // namespace mud
