#include "tests/support/hamlet.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using OfflineHeroes = Hamlet;

TEST_F(OfflineHeroes, LeaveMemoryAndComeBackWithAllTheyHad) {
  Client& ann = player("ann");
  ann.type({"beg", "take pebble", "take bag", "put pebble in bag", "deposit 15", "north", "drill",
            "wield pike"});
  const std::vector<std::string> looks{"look", "i", "score", "look in bag", "achievements", "map"};
  const std::string before = ann.ask_each(looks);
  quit(ann);
  const world::Game& game = server->core.instances.start().game;
  EXPECT_TRUE(game.heroes.empty() && game.stories.empty() && game.containers.empty());
  EXPECT_EQ(count("SELECT count(*) FROM parts WHERE kind IN (1, 4, 5)"), 0);
  crash();
  EXPECT_EQ(player("ann").ask_each(looks), before);
  server->wait(std::chrono::seconds(1));
  EXPECT_EQ(count("SELECT count(*) FROM heroes"), 0);
}

TEST_F(OfflineHeroes, AreNeitherLostNorStaleWhileSavingFails) {
  player("ann").type({"beg", "quit"});
  server->store.database().run(
      "CREATE TRIGGER full BEFORE INSERT ON heroes BEGIN SELECT raise(ABORT, 'full'); END");
  for (const char* purse : {"and 20 in", "and 40 in"}) {
    server->wait(std::chrono::seconds(30));
    ASSERT_TRUE(server->core.instances.start().game.heroes.empty());
    EXPECT_THAT(player("ann").ask_each({"balance", "beg", "quit"}), HasSubstr(purse));
  }
  server->store.database().run("DROP TRIGGER full");
  server->wait(std::chrono::seconds(30));
  crash();
  EXPECT_THAT(player("ann").ask("balance"), HasSubstr("and 60 in"));
}

TEST_F(OfflineHeroes, FollowIdsThatChangedAndWereForgottenWhileTheyWereAway) {
  Client& ann = player("ann");
  ann.type({"take pebble", "north"});
  quit(ann);
  edit_hamlet({{R"("pebble": {)", R"("flint": {"formerly": ["pebble"], )"},
               {R"(, "pebble", )", R"(, "flint", )"}});
  edit_hamlet({{R"("flint": {"formerly": ["pebble"], "name": "pebble")",
                R"("gem": {"formerly": ["flint"], "name": "gem")"},
               {R"(, "flint", )", R"(, "gem", )"}});
  edit_hamlet({{R"("formerly": ["flint"], )", ""}});
  server->wait(std::chrono::seconds(1));
  crash();
  EXPECT_EQ(player("ann").ask("i"), "You carry: gem.\n");
}

TEST_F(OfflineHeroes, KeepTheirPlaceInAQuestThatWasEdited) {
  edit_hamlet(
      {{R"("classes": {)", R"("quests": {"walk": {"title": "Walk", "automatic": true, "steps": [
    {"text": "Go in.", "reach": "hall"}, {"text": "Get a cup.", "fetch": "cup"}]}}, "classes": {)"}});
  Client& ann = player("ann");
  ann.type({"north"});
  quit(ann);
  edit_hamlet(
      {{R"({"text": "Go in.")", R"({"text": "Greet.", "talk": "teller"}, {"text": "Go in.")"}});
  EXPECT_THAT(player("ann").ask("quests"),
              AllOf(HasSubstr("Get a cup."), Not(HasSubstr("Greet."))));
}

TEST_F(OfflineHeroes, AreNotShutInByADoorThatLockedWhileTheyWereAway) {
  edit_hamlet(
      {{R"("classless": true,)", R"("classless": true, "respawn": {"seconds": 100},)"},
       {R"("Cobbles.",)",
        R"("Cobbles.", "exits": {"north": {"id": "door", "status": "locked", "key": "pebble"}},)"},
       {R"("Benches.",)", R"("Benches.", "exits": {"south": {"id": "door"}},)"}});
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask_each({"take pebble", "unlock north", "drop pebble", "open north", "north"}),
              HasSubstr("Benches."));
  quit(ann);
  server->wait(std::chrono::minutes(5));
  player("ann");
  EXPECT_THAT(greeting, AllOf(HasSubstr("Cobbles."), HasSubstr("locked")));
}

TEST_F(OfflineHeroes, CannotCarryOffALentKit) {
  edit_hamlet(
      {{R"("classless": true,)", R"("classless": true, "hero": {"gold": 8, "items": ["cup"]},)"}});
  Client& ann = player("ann");
  Client& visitor = guest();
  visitor.type({"give cup to ann", "give 8 gold to ann"});
  quit(ann);
  quit(visitor);
  EXPECT_EQ(count("SELECT count(*) FROM heroes"), 1);
  EXPECT_EQ(player("ann").ask("i"), "You carry: tin cup.\nYou have 8 gold.\n");
}

TEST_F(OfflineHeroes, OneWhoIsDamagedIsNotReplaced) {
  quit(player("ann"));
  server->store.database().run("UPDATE heroes SET json = '{\"hero\":'");
  server->log_in("ann");
  EXPECT_EQ(server->core.players.find_connected("ann"), nullptr);
  server->wait(std::chrono::seconds(30));
  EXPECT_EQ(count("SELECT length(json) FROM heroes"), 8);
}

TEST_F(OfflineHeroes, OneWhoIsDamagedDoesNotKeepTheirPartyOut) {
  player("ann").type({"play errand", "take parcel"});
  player("bob").type({"join " + server->code_of("ann")});
  server->wait(std::chrono::seconds(1));
  crash();
  server->wait(std::chrono::seconds(30));
  ASSERT_EQ(server->store.database().run("UPDATE heroes SET json = '{' WHERE account ="
                                         " (SELECT id FROM accounts WHERE name = 'Bob')"),
            1);
  EXPECT_THAT(player("ann").ask_each({"i", "finish"}),
              AllOf(HasSubstr("parcel"), HasSubstr("The hamlet cheers.")));
  EXPECT_EQ(server->core.players.all().size(), 1U);
}

}  // namespace
}  // namespace test
