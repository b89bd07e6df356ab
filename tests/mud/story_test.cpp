#include <gmock/gmock.h>

#include "mud/host/changes.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using testing::HasSubstr;

std::string vale() { return read_file(source_path("tests/worlds/vale.json")); }

/// How many containers the game has state for, though no hero, floor or container holds them.
std::size_t lost_containers(const world::Game& game) {
  std::map<world::ThingId, world::Container> lost = game.containers;
  std::erase_if(lost, [](const auto& entry) { return entry.second.placed; });
  const auto find = [&](const std::vector<world::Item>& items) {
    for (const world::Item& item : items) {
      lost.erase(item.id);
    }
  };
  for (const auto& [id, hero] : game.heroes) {
    find(hero.items);
    find(hero.dormant);
  }
  for (const auto& [id, container] : game.containers) {
    find(container.added);
  }
  for (const auto& [id, room] : game.rooms) {
    for (const auto* pile : {&room.loose, &room.dormant}) {
      for (const world::LooseItem& one : *pile) {
        lost.erase(one.item.id);
      }
    }
  }
  return lost.size();
}

class Story : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(server.core.env.metrics.faults, 0); }

  void save(const std::string& json) {
    world::Loaded loaded = world::load_world("vale", {{"vale.json", json}});
    ASSERT_TRUE(loaded.world) << loaded.report.text();
    mud::apply_changes(server.core, {.worlds = {std::move(loaded)}});
  }

  TestServer server;
  Client& ann = server.log_in("ann", mud::Role::Builder);
};

TEST_F(Story, ARemovedDialogueClosesAndAClassASkillAndAQuestLieDormant) {
  save(vale());
  ann.type({"play vale", "knight", "talk to reeve", "2", "talk to reeve"});
  save(vale());
  EXPECT_THAT(ann.ask("look"), HasSubstr("1. How big?"));

  const std::string whole = ann.ask("score") + ann.ask("skills") + ann.ask("quests");
  std::string renamed = vale();
  for (const std::string id : {"knight", "gash", "fox", "hello"}) {
    for (auto at = renamed.find('"' + id + '"'); at != std::string::npos;
         at = renamed.find('"' + id + '"')) {
      renamed.insert(at + 1, "x");
    }
  }
  save(renamed);
  EXPECT_THAT(ann.ask("look"), testing::Not(HasSubstr("How big?")));
  EXPECT_THAT(ann.ask("quests"), HasSubstr("You have no quests."));
  EXPECT_THAT(ann.ask("skills"), testing::Not(HasSubstr("ash")));
  save(vale());
  EXPECT_EQ(ann.ask("score") + ann.ask("skills") + ann.ask("quests"), whole);
}

TEST_F(Story, InASharedWorldEachHeroHasTheirOwnQuestsAndDialogue) {
  save(replaced(replaced(vale(), R"("title": "The Vale",)", R"("mode": "shared",)"),
                R"("win-condition": {"dead": "king"})", ""));
  Client& bob = server.log_in("bob");
  ann.type({"play vale", "knight", "talk to reeve", "1", "1"});
  bob.type({"play vale", "witch"});
  EXPECT_THAT(ann.ask("quests"), HasSubstr("Kill the fox."));
  EXPECT_THAT(bob.ask("quests"), HasSubstr("You have no quests."));
  EXPECT_THAT(bob.ask("talk to reeve"), HasSubstr("1. How big?\n  2. I'll see to it."));
}

TEST_F(Story, TriggersThatSetEachOtherOffStopAndBuildersAreTold) {
  save(R"({"graph": [{"id": "a", "name": "A"}], "rooms": {"a": {"description": ".", "triggers": [
    {"action": "clap", "effect": {"counter": "n", "set": 1}},
    {"action": "change", "effect": [{"counter": "n", "add": 1}, {"counter": "n", "add": 1}]}]}}})");
  ann.type({"play vale", "set width 1000"});
  EXPECT_EQ(ann.ask("clap"),
            "You clap.\n[trigger] vale.json:1: triggers in a set one another off more than 16 "
            "deep, or too often, and were stopped.\n");
  EXPECT_THAT(ann.ask("inspect"), HasSubstr("Counter n: 31\n"));
}

TEST(Scores, ListEachPartysBestLastAndLeaveOutWhatABuilderTouched) {
  const Scratch folder;
  const std::vector<WorldPointer> worlds{test_world("green"),
                                         world_of(R"({"game": {"win-condition": {"in": "c"}},
    "graph": [{"id": "a", "name": "A", "east": "b", "north": "c"}, {"id": "b", "name": "B", "north": "c"}, {"id": "c", "name": "C"}],
    "rooms": {"a": {"description": "."}, "b": {"description": "."}, "c": {"description": "."}}})")};
  const std::string best = "inline\n  1. Bob, in time 1\n  2. Ann, in time 2\n";
  {
    TestServer server(test_settings(), worlds, 1, folder.path("store.db"));
    Client& ann = server.log_in("ann", mud::Role::Builder);
    EXPECT_EQ(ann.ask("scores"), "inline: not yet won.\n");
    ann.type({"play inline", "e", "n", "play inline", "goto c"});
    server.log_in("bob").type({"play inline", "e", "n", "play inline", "n"});
    EXPECT_EQ(ann.ask("scores"), best);
  }
  EXPECT_EQ(TestServer(test_settings(), worlds, 2, folder.path("store.db"))
                .log_in("cy")
                .ask("scores inline"),
            best);
}

/// Three players type anything at all, through reloads and crashes.
class RandomAdventure : public testing::TestWithParam<const char*> {};

TEST_P(RandomAdventure, NeverFailsAndAlwaysOpensAsItWas) {
  const std::vector<std::string> verbs{"n",
                                       "e",
                                       "s",
                                       "w",
                                       "u",
                                       "d",
                                       "3e",
                                       "2s",
                                       "1",
                                       "2",
                                       "take all",
                                       "loot",
                                       "drop",
                                       "wear",
                                       "remove",
                                       "use",
                                       "open",
                                       "close",
                                       "lock",
                                       "talk to",
                                       "attack",
                                       "attack",
                                       "cast gash",
                                       "cast bolt",
                                       "cast mend",
                                       "cast rage",
                                       "cast ward",
                                       "cast storm",
                                       "cast bash",
                                       "learn rage",
                                       "learn storm",
                                       "learn ward",
                                       "learn hide",
                                       "learn bash",
                                       "flee",
                                       "rest",
                                       "buy",
                                       "sell",
                                       "put all in",
                                       "take all from",
                                       "throw bomb at",
                                       "use salve on",
                                       "give all to",
                                       "give 3 gold to",
                                       "x",
                                       "map",
                                       "skills",
                                       "quests",
                                       "score",
                                       "recap",
                                       "auto",
                                       "afk",
                                       "spawn",
                                       "spawn",
                                       "goto",
                                       "purge",
                                       "reset",
                                       "heal",
                                       "inspect",
                                       "leave"};
  const std::vector<std::string> nouns{
      "",      "",      "fox",  "hound",  "hen",   "imp",    "king",  "reeve",  "sword",
      "cloak", "salve", "bomb", "nettle", "key",   "bag",    "chest", "corpse", "door",
      "lamp",  "ann",   "bob",  "all",    "copse", "throne", "store"};
  const std::string json = replaced(vale(), R"("win-condition": {"dead": "king"})", GetParam());
  const std::vector<std::string> versions{
      json, replaced(json, R"("npcs": ["hen"])", R"("npcs": [])"),
      replaced(replaced(json, R"("flees": 70, "lair": "earth")", R"("wanders": 2)"),
               R"("contents": ["nettle"])", R"("slot": "back")"),
      replaced(json, R"("#<.......$.#K#")", R"("#<.#.#..#$.#K#")")};
  const auto load = [&](std::size_t version) {
    return world::load_world("vale", {{"vale.json", versions.at(version)}});
  };

  const Scratch folder;
  world::Dice dice{7};
  std::size_t version = 0;
  std::optional<world::Game> before;
  for (std::uint64_t life = 1; life <= 6; ++life) {
    TestServer server(test_settings(), {test_world("green"), load(version).world}, life,
                      folder.path("store.db"));
    const std::array clients{&server.log_in("ann", mud::Role::Builder), &server.log_in("bob"),
                             &server.log_in("cy")};
    const auto game = [&]() -> const world::Game& {
      return server.core.players.find_connected("ann")->instance->game;
    };
    if (before) {
      const world::HeroId ann = server.core.players.find_connected("ann")->id;
      EXPECT_EQ(game().heroes.at(ann).items, before->heroes.at(ann).items);
      EXPECT_EQ(game().heroes.at(ann).combat, before->heroes.at(ann).combat);
      EXPECT_EQ(game().containers, before->containers);
    }
    for (int step = 0; step < 1500; ++step) {
      std::string line = verbs[dice.below(verbs.size())] + " " + nouns[dice.below(nouns.size())];
      const std::size_t who = dice.below(5) % 3;
      if (step % 40 == 0) {
        clients[0]->type({"play vale", "party mode leader"});
        line = "join " + server.code_of("ann");
      }
      clients.at(who)->ask(line);
      server.wait(std::chrono::milliseconds(dice.below(900)));
      if (dice.below(100) == 0) {
        mud::apply_changes(server.core, {.worlds = {load(version = dice.below(versions.size()))}});
      }
      ASSERT_EQ(server.core.env.metrics.faults, 0) << life << ", " << step << ": " << line;
      ASSERT_EQ(lost_containers(game()), 0U) << life << ", " << step << ": " << line;
    }
    ASSERT_THAT(clients[0]->ask("save"), HasSubstr("Saved."));
    before = game();
  }
}

INSTANTIATE_TEST_SUITE_P(
    Modes, RandomAdventure,
    testing::Values(
        R"("win-condition": {"dead": "king"})",
        R"("mode": "shared", "round-seconds": 1, "tick-seconds": 1, "respawn": {"seconds": 20, "decay-seconds": 30})"));

}  // namespace
}  // namespace test
