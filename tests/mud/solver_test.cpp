#include <gmock/gmock.h>

#include <deque>
#include <numeric>

#include "mud/host/findings.h"
#include "mud/host/reloader.h"
#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "tests/support/generated.h"
#include "tests/support/test_server.h"
#include "world/load/world_files.h"

namespace test {
namespace {

using namespace world;
using mud::Findings;
using testing::ElementsAre;
using testing::HasSubstr;

/// Tries every order in every state, with no cleverness, and knows nothing of the solver.
class EveryState {
 public:
  explicit EveryState(const World& world) : world_(world) {
    index_of(new_game(world, 1));
    for (std::size_t from = 0; from < games_.size(); ++from) {
      expand(from);
    }
    for (bool grew = true; std::exchange(grew, false);) {
      for (const Edge& edge : edges_) {
        grew = (winnable_[edge.to] && !std::exchange(winnable_[edge.from], true)) || grew;
        grew =
            (!edge.discards && innocent_[edge.from] && !std::exchange(innocent_[edge.to], true)) ||
            grew;
      }
    }
  }

  [[nodiscard]] bool is_winnable() const { return winnable_.front(); }
  [[nodiscard]] bool is_dead_end(const Game& game) const {
    const std::size_t index = indexes_.at(describe(game));
    return innocent_[index] && !winnable_[index];
  }
  [[nodiscard]] bool has_dead_end() const {
    return std::any_of(games_.begin(), games_.end(),
                       [&](const Game& game) { return is_dead_end(game); });
  }

 private:
  struct Edge {
    std::size_t from;
    std::size_t to;
    bool discards;
  };

  [[nodiscard]] std::string describe(const Game& game) const {
    const State state{world_, game};
    std::multiset<std::string> facts{"@" + world_.room(state.hero(kLoneHero).room).key,
                                     game.statuses.empty() ? "dark" : "lit"};
    for (const Item& item : state.hero(kLoneHero).items) {
      facts.insert(world_.kind(item).key);
    }
    for (const auto& [id, room] : world_.rooms) {
      for (const Item& item : state.items_in(id)) {
        facts.insert(room.key + world_.kind(item).key);
      }
      for (const Exit& exit : room.exits) {
        facts.insert(state.is_locked(exit) ? room.key + std::string(name_of(exit.direction)) : "");
      }
    }
    return std::accumulate(facts.begin(), facts.end(), std::string(),
                           [](std::string all, const std::string& one) {
                             return std::move(all.append(one).append(" "));
                           });
  }

  std::size_t index_of(Game game) {
    const auto [entry, added] = indexes_.emplace(describe(game), games_.size());
    if (added) {
      winnable_.push_back(game.progress.outcome == Outcome::Victory);
      innocent_.push_back(games_.empty());
      games_.push_back(std::move(game));
    }
    return entry->second;
  }

  void expand(std::size_t from) {
    const State state{world_, games_[from]};
    const auto attempt = [&](const std::vector<Order>& orders, bool discards) {
      Game game = games_[from];
      for (const Order& order : orders) {
        world::apply(world_, game, action::Act{kLoneHero, order});
      }
      edges_.push_back({from, index_of(std::move(game)), discards});
    };
    for (const Exit& exit : world_.room(state.hero(kLoneHero).room).exits) {
      attempt({order::Go{exit.direction}}, false);
    }
    for (const Item& item : state.items_at_hand(kLoneHero)) {
      for (const TriggerPattern* pattern : world_.kind(item).patterns()) {
        attempt({turn_action::Handle{pattern->verb, item, {}}}, false);
      }
      const std::optional<Item> held = state.held_by(kLoneHero);
      if (world_.kind(item).carry == Carry::Never) {
        continue;
      }
      if (!state.carries(kLoneHero, item)) {
        const bool swaps = held && world_.kind(item).carry == Carry::Hand;
        swaps ? attempt({turn_action::Drop{{*held}}, turn_action::Take{{item}}}, false)
              : attempt({turn_action::Take{{item}}}, false);
      } else if (held == item) {
        attempt({turn_action::Drop{{item}}}, true);
      }
    }
  }

  const World& world_;
  std::map<std::string, std::size_t> indexes_;
  std::deque<Game> games_;
  std::vector<Edge> edges_;
  std::deque<bool> winnable_;
  std::deque<bool> innocent_;  ///< It can be reached with nothing thrown away.
};

Game after(const World& world, const Acts& acts) {
  Game game = new_game(world, 1);
  for (const Act& act : acts) {
    play(world, game, act);
  }
  return game;
}

std::uint64_t worlds_a_shard() { return is_sanitized() ? 15 : 150; }

class RandomWorlds : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomWorlds, VerdictsAndDeadEndsAgreeWithAPlainSearch) {
  std::map<std::string, std::uint64_t> tally;
  for (std::uint64_t seed = GetParam() * 1000; seed < GetParam() * 1000 + worlds_a_shard();
       ++seed) {
    const WorldPointer world = world_of(small_world(seed));
    SCOPED_TRACE(small_world(seed));
    const EveryState plain(*world);
    // Winnable only once its commands have been typed into a game, and have won it.
    const Findings findings = mud::investigate(world, library());
    ASSERT_EQ(findings.heroes() == 1, plain.is_winnable()) << findings.reason;
    ASSERT_TRUE(plain.is_winnable()
                    ? findings.complete
                    : findings.needs_party || findings.verdict == Verdict::Unwinnable)
        << findings.reason;
    ASSERT_EQ(!findings.dead_ends.empty(), plain.is_winnable() && plain.has_dead_end());
    for (const DeadEnd& dead_end :
         findings.dead_ends.empty() ? std::vector<DeadEnd>() : solve(*world).dead_ends) {
      ASSERT_TRUE(plain.is_dead_end(after(*world, dead_end.acts))) << dead_end.reason;
    }
    ++tally[std::string(plain.is_winnable() ? "won" : "lost") +
            (findings.dead_ends.empty() ? "" : " with a dead end")];
  }
  EXPECT_THAT(
      tally,
      testing::AllOf(testing::SizeIs(3),
                     testing::Each(testing::Pair(testing::_, testing::Gt(worlds_a_shard() / 20)))));
}

INSTANTIATE_TEST_SUITE_P(Solver, RandomWorlds, testing::Values(1, 2, 3, 4));

Findings findings_of(const std::string& json, const Budget& budget = {}) {
  return mud::investigate(world_of(json), library(), budget);
}

std::vector<std::string> commands_of(const Findings& findings) {
  return findings.lone() != nullptr ? findings.lone()->commands() : std::vector<std::string>();
}

std::string duel(const std::string& weapon, const std::string& stats) {
  return R"({"game": {"win-condition": {"dead": "ogre"}}, "graph": [{"id": "a", "name": "A"}], "rooms": {"a": {"description": ".",
    "items": [{"id": "club", "name": "club", "destination": "hand", )" +
         weapon + R"(}], "npcs": [{"id": "ogre", "name": "ogre", "stats": {)" + stats + "}}]}}}";
}

TEST(Solver, NamesTheCauseInABuildersWords) {
  EXPECT_EQ(
      findings_of(
          R"({"game": {"win-condition": {"in": "b"}}, "graph": [{"id": "a", "name": "A", "north": "b"}, {"id": "b", "name": "B"}], "rooms": {
    "a": {"description": ".", "exits": {"north": {"name": "gate", "status": "locked", "key": "key"}}},
    "b": {"description": ".", "items": [{"id": "key", "name": "iron key", "destination": "inventory"}]}}})")
          .reason,
      "the key to the gate (north from 'a') lies behind it: the iron key is in 'b'");
  EXPECT_EQ(findings_of(duel(R"("damage": 5)", R"("weaknesses": ["silver"])")).reason,
            "nothing that can be reached hurts the ogre");
  const Findings outmatched = findings_of(duel(R"("damage": 1)", R"("hp": 300, "damage": 50)"));
  EXPECT_THAT(outmatched.reason,
              testing::StartsWith("a lone hero cannot win, though a party may: "));
  EXPECT_THAT(outmatched.reason, HasSubstr("falls most often to 'ogre'"));
  EXPECT_EQ(
      findings_of(
          Farm{
              R"("win-condition": {"in": "shed"})",
              R"("exits": {"north": {"name": "chasm", "triggers": [{"action": "pass", "if": "bridge", "fail": "No.", "effect": []}]}},
         "triggers": [{"action": "enter", "effect": {"tell": "Drip.", "chance": 30}}])",
              R"("items": [{"id": "wand", "name": "wand", "destination": "inventory", "triggers": [{"action": "wave", "effect": {"addStatus": "bridge"}}]}])"}
              .json())
          .reason,
      "the chasm (north from 'yard') needs the status 'bridge', and the wand that brings that "
      "about lies beyond it, in 'shed'");
}

TEST(Solver, PutsAwayWhatCannotBeDropped) {
  EXPECT_THAT(
      commands_of(findings_of(Farm{
          R"("win-condition": {"in": "shed"}, "hero": {"items": ["tar"]})",
          R"("items": [{"id": "box", "name": "box", "contents": []}], "exits": {"north": {"triggers": [
         {"action": "pass", "if": {"not": {"carries": "tar"}}, "fail": "Barred.", "effect": []}]}})",
          "",
          R"("items": {"tar": {"name": "tar", "destination": "inventory", "triggers": [
         {"action": "drop", "if": {"in": "shed"}, "fail": "Stuck.", "effect": []}]}})"}
                                  .json())),
      ElementsAre("put tar in box", "north"));
}

TEST(Solver, DropsUsedKeysWhenThereAreMoreThanCanBeCarried) {
  const Budget untimed{.time = std::chrono::hours(1), .dead_ends = false};
  EXPECT_EQ(solve(*world_of(corridor(503)), untimed).verdict, Verdict::Winnable);
}

TEST(Solver, FindsThatTwoHandsOrTwoClassesTakeTwoHeroes) {
  for (
      const Farm& farm :
      {Farm{
           R"("win-condition": [{"carries": "rake"}, {"carries": "spade"}])",
           R"("items": [{"id": "rake", "name": "rake", "destination": "hand"}, {"id": "spade", "name": "spade", "destination": "hand"}])"},
       Farm{
           R"("win-condition": ["prayed", "dug"])",
           R"("triggers": [{"action": "pray", "if": {"class": "monk"}, "effect": {"addStatus": "prayed"}},
                           {"action": "dig", "if": {"class": "serf"}, "effect": {"addStatus": "dug"}}])",
           "", R"("classes": {"monk": {"name": "Monk"}, "serf": {"name": "Serf"}})"}}) {
    const Findings findings = findings_of(farm.json());
    ASSERT_EQ(findings.heroes(), 2U) << findings.reason;
    EXPECT_TRUE(findings.needs_party);
    ASSERT_EQ(findings.walkthroughs.size(), 1U);
    const std::vector<ClassId>& classes = findings.walkthroughs.front().classes;
    EXPECT_EQ(classes.front() != classes.back(), !farm.more.empty());
    EXPECT_EQ(findings.losers.size(), farm.more.empty() ? 0U : 2U);
  }
}

TEST(Solver, FindsThatItTakesThree) {
  const Findings findings = findings_of(
      Farm{R"("win-condition": [{"occupied": "yard"}, {"occupied": "shed", "count": 2}])"}.json());
  EXPECT_EQ(findings.heroes(), 3U) << findings.reason;
}

TEST(Solver, FindsASeedWhereInitiativeDecidesAndProvesNothingWhereOtherDiceDo) {
  const Findings first_blow =
      findings_of(duel(R"("damage": 5)", R"("hp": 5, "damage": 10, "speed": 12)"));
  EXPECT_THAT(commands_of(first_blow), ElementsAre("take club", "attack ogre"));
  EXPECT_TRUE(first_blow.walkthroughs.at(0).dice_matter);
  EXPECT_TRUE(
      findings_of(duel(R"("damage": 5)", R"("hp": 5, "damage": 10, "speed": 19)")).needs_party);
  const Findings long_odds = findings_of(Farm{
      R"("win-condition": {"counter": "luck", "at-least": 3})",
      R"("triggers": [{"action": "wish", "once": true, "effect": [{"counter": "luck", "add": 1, "chance": 1},
         {"counter": "luck", "add": 1, "chance": 1}, {"counter": "luck", "add": 1, "chance": 1}]}])"}
                                             .json());
  EXPECT_EQ(long_odds.verdict, Verdict::Unknown);
  EXPECT_THAT(long_odds.reason, HasSubstr("only the dice"));
}

TEST(Solver, SaysUnknownWhenItsBudgetRunsOut) {
  const Findings findings = findings_of(maze(200, 40, 1), {.states = 5});
  EXPECT_EQ(findings.verdict, Verdict::Unknown);
  EXPECT_EQ(findings.reason, "the search ran out of its budget of 5 states");
}

TEST(Solver, EndsWhenItIsCalledOff) {
  std::stop_source source;
  const Budget budget{.time = std::chrono::hours(1), .stop = source.get_token()};
  EXPECT_EQ(findings_of(maze(20, 4, 1), budget).verdict, Verdict::Winnable);
  source.request_stop();
  EXPECT_EQ(findings_of(maze(20, 4, 1), budget).verdict, Verdict::Unknown);
}

TEST(Solver, FindsADropBeforeItsKey) {
  const Findings findings = findings_of(R"({"game": {"win-condition": {"in": "c"}},
    "graph": [{"id": "a", "name": "A", "down": "b"}, {"id": "b", "name": "B", "east": "c"}, {"id": "c", "name": "C"}], "rooms": {
    "a": {"description": ".", "items": [{"id": "key", "name": "key", "destination": "inventory"}]},
    "b": {"description": ".", "exits": {"east": {"status": "locked", "key": "key"}}}, "c": {"description": "."}}})");
  EXPECT_THAT(commands_of(findings), ElementsAre("take key", "down", "unlock east", "east"));
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(findings.dead_ends[0].commands, ElementsAre("down"));
  EXPECT_THAT(findings.dead_ends[0].reason,
              HasSubstr("the key is in 'a', which cannot be reached"));
}

TEST(Solver, DoesNotSearchTheOrderingsOfFortyKeys) {
  EXPECT_EQ(findings_of(maze(200, 40, 1),
                        {.states = 100, .time = std::chrono::minutes(1), .dead_ends = false})
                .verdict,
            Verdict::Winnable);
}

TEST(Solver, WinsEveryAdventureOfOursWithoutItsOwnWalkthrough) {
  std::vector<std::string> paths = find_worlds(source_path("data/worlds"));
  for (const std::string id : {"keep", "puzzles"}) {
    paths.push_back(source_path("tests/worlds/" + id + ".json"));
  }
  for (const std::string& path : paths) {
    const WorldPointer world = world_at(path);
    if (world->is_shared()) {
      continue;
    }
    SCOPED_TRACE(path);
    const Findings findings =
        mud::investigate(world, library(), {.time = std::chrono::hours(1), .dead_ends = false});
    ASSERT_FALSE(findings.walkthroughs.empty()) << findings.reason;
    EXPECT_EQ(findings.heroes(), world->id == "gannock" ? 2U : 1U);
    EXPECT_EQ(findings.needs_party, world->id == "gannock");
    EXPECT_EQ(findings.walkthroughs.size(),
              world->id == "arrears" ? world->classes.size() : findings.walkthroughs.size());
    EXPECT_EQ(findings.walkthroughs.back().fights_assumed.empty(), world->id != "arrears");
  }
}

// Each is won only by something that a search might take for pointless or harmless.
TEST(Solver, IsNotFooledByItsOwnShortCuts) {
  const std::vector<std::string> paths = source_files("tests/worlds/tricky", ".json");
  ASSERT_GT(paths.size(), 10U);
  for (const std::string& path : paths) {
    EXPECT_EQ(mud::investigate(world_at(path), library(), {.dead_ends = false}).heroes(), 1U)
        << path;
  }
}

TEST(Solver, WaitsForAnHourAndTypesANumber) {
  const auto findings_for = [](const std::string& hour) {
    return findings_of(Farm{
        R"("day": {"points": 24}, "win-condition": "dialled")",
        R"("exits": {"north": {"id": "gate", "status": "locked"}}, "triggers": [{"action": "hour", "at": 11, "if": {"hour": )" +
            hour + R"(},
         "effect": [{"wait": 1}, {"statusUpdate": "open", "target": "gate"}]}])",
        R"("triggers": [{"action": "dial", "takes": "number", "if": {"number": 1066}, "effect": {"addStatus": "dialled"}}])"}
                           .json());
  };
  EXPECT_THAT(commands_of(findings_for("11")),
              ElementsAre("wait", "wait", "wait", "wait", "north", "dial 1066"));
  EXPECT_NE(findings_for("12").verdict, Verdict::Winnable);
}

TEST(Solver, KnowsWhatTamingAndAQuickPlayerCanDo) {
  EXPECT_EQ(
      findings_of(
          Farm{
              R"("win-condition": {"dead": "dog"})",
              R"("npcs": [{"id": "dog", "name": "dog", "triggers": [{"action": "feed", "effect": {"pet": "dog"}}]}])"}
              .json())
          .verdict,
      Verdict::Winnable);
  EXPECT_EQ(
      findings_of(
          Farm{
              R"("win-condition": {"in": "shed"}, "lose-condition": "alarm")",
              R"("exits": {"north": {"id": "gate", "status": "locked"}}, "triggers": [{"action": "pull", "effect": [
      {"statusUpdate": "open", "target": "gate"}, {"pause": 30}, {"addStatus": "alarm"}]}])"}
              .json())
          .verdict,
      Verdict::Unknown);
}

TEST(Solver, SaysUnknownWhereAScriptCouldMatterAndTriesTheWalkthrough) {
  const auto findings_for = [](const std::string& game, const std::string& yard,
                               const std::string& shed) {
    const Farm farm{R"("win-condition": "dialled")" + game, yard, shed};
    const Loaded loaded = load_farm(
        farm.json(),
        R"(function on.dial(e) if e.number == 6 * 7 then run { addStatus = "dialled" } end end)");
    return mud::investigate(loaded.world, library(), {});
  };
  const std::string script = R"("script": "farm.lua")";
  const Findings unknown = findings_for("", "", script);
  EXPECT_EQ(unknown.verdict, Verdict::Unknown);
  EXPECT_THAT(unknown.reason, HasSubstr("a script could make one"));
  EXPECT_TRUE(findings_for(R"(, "walkthrough": ["north", "dial 42"])", "", script).own);
  EXPECT_EQ(findings_for("", R"("exits": {"north": {"status": "locked"}})", script).verdict,
            Verdict::Unwinnable);
}

TEST(Solver, WarnsBuildersWhenASavedAdventureCanNoLongerBeWon) {
  Scratch folder;
  mud::Settings settings = test_settings();
  settings.bundled_worlds = false;
  settings.worlds_dir = folder.path();
  TestServer server(settings);
  Client& ann = server.log_in("ann", mud::Role::Builder);
  mud::Reloader reloader(server.core, server.worker, server.worker,
                         mud::FileWatcher(source_path("data")));
  folder.write("duel.json", duel(R"("damage": 5)", R"("hp": 5)"));
  reloader.force();
  EXPECT_THAT(ann.read(), testing::Not(HasSubstr("cannot be won")));
  folder.write("duel.json", duel(R"("damage": 0)", R"("hp": 5)"));
  reloader.force();
  EXPECT_THAT(
      ann.read(),
      HasSubstr("[reload] duel cannot be won: nothing that can be reached hurts the ogre.\n"));
}

TEST(Solver, TellsPlayersWhoCanWinEachAdventure) {
  const std::string classes =
      R"("classes": {"monk": {"name": "Monk"}, "serf": {"name": "Serf"}, "lord": {"name": "Lord"}})";
  const std::string deeds =
      R"("triggers": [{"action": "pray", "if": {"class": "monk"}, "effect": {"addStatus": "prayed"}},
      {"action": "dig", "if": {"not": {"class": "monk"}}, "effect": {"addStatus": "dug"}}])";
  Scratch folder;
  mud::Settings settings = test_settings();
  settings.bundled_worlds = false;
  settings.worlds_dir = folder.path();
  TestServer server(settings);
  Client& ann = server.log_in("ann", mud::Role::Player);
  TestWorker solver;
  mud::Reloader reloader(server.core, server.worker, solver, mud::FileWatcher(source_path("data")));
  const auto listed_with = [&](const std::string& win) {
    folder.write("abbey.json", Farm{R"("win-condition": )" + win, deeds, "", classes}.json());
    reloader.force();
    return ann.ask("adventures");
  };
  EXPECT_THAT(
      listed_with(R"(["prayed", "dug"])"),
      HasSubstr(
          "It takes at least 2 players.\n    It can be won by: Monk + Serf or Monk + Lord.\n"));
  EXPECT_THAT(listed_with(R"("dug")"),
              testing::AllOf(HasSubstr("It can be won by: Serf or Lord.\n"),
                             testing::Not(HasSubstr("at least"))));
  solver.holding = true;
  EXPECT_THAT(listed_with(R"("dug")"), HasSubstr("won by")) << "the files are the same";
  EXPECT_THAT(listed_with(R"("prayed")"), testing::Not(HasSubstr("won by")));
  listed_with(R"({"in": "shed"})");
  solver.holding = false;
  solver.release();
  EXPECT_THAT(ann.ask("adventures"), testing::Not(HasSubstr("won by")));
  EXPECT_THAT(listed_with(R"("prayed")"), HasSubstr("It can be won by: Monk.\n"));
}

}  // namespace
}  // namespace test
