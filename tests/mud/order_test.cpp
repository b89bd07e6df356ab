#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "tests/support/hamlet.h"

namespace test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Reports = Hamlet;
using Staff = Hamlet;
using Privacy = Hamlet;
using Backups = Hamlet;

TEST_F(Reports, SendOnlyWhatThatPlayerSaidAndAskFirst) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  bob.type({"tell ann you smell", "mail ann still do"});
  player("cy").type({"tell ann a secret"});
  ann.type({"tell bob go away"});
  const std::string lines = "  | [tell] you smell\n  | [mail] still do\n";
  EXPECT_THAT(
      ann.ask("report bob rude; again"),
      StartsWith("A report sends the admins your reason, and these words from Bob:\n" + lines));
  ann.type({"n"});
  EXPECT_EQ(count("SELECT count(*) FROM reports"), 0);
  bob.read();
  EXPECT_THAT(ann.ask_each({"report bob rude; again", "y"}),
              HasSubstr("Your report is with the admins."));
  EXPECT_EQ(bob.read(), "");
  quit(player("dee", mud::Role::Admin));
  Client& dee = player("dee");
  EXPECT_THAT(greeting, HasSubstr("[staff] Open in 'reports': 1."));
  EXPECT_THAT(dee.ask("reports 1"),
              StartsWith("1. 20 seconds ago, Ann about Bob: rude; again\n" + lines));
  EXPECT_EQ(dee.ask_each({"reports close 1", "reports"}),
            "Number 1 is closed.\nNo report is open.\n");
  EXPECT_THAT(ann.ask("report"), HasSubstr("hp"));
}

TEST_F(Reports, CanBeOfAGuestWhoHasGoneButNotWithoutEnd) {
  Client& ann = player("ann");
  Client& visitor = guest();
  const std::string name = std::prev(server->core.players.connected().end())->first == "ann"
                               ? server->core.players.connected().begin()->first
                               : std::prev(server->core.players.connected().end())->first;
  visitor.type({"say boo", "quit"});
  EXPECT_THAT(ann.ask_each({"report " + name, "y"}),
              AllOf(HasSubstr("[say] boo"), HasSubstr("is with the admins")));
  for (int more = 0; more < 5; ++more) {
    server->wait(std::chrono::minutes(1));
    ann.ask_each({"report " + name, "y"});
  }
  EXPECT_EQ(count("SELECT count(*) FROM reports"), 5);
}

TEST_F(Staff, KeepNotesCloseBugsAndLeaveALog) {
  Client& ann = player("ann", mud::Role::Admin);
  player("bob").type({"bug wet bell"});
  ann.type({"notes bob Warned; twice.", "bugs close 1", "staff psst", "mute bob 1h spam", "mute"});
  crash();
  Client& back = player("ann");
  EXPECT_EQ(back.ask_each({"notes bob", "bugs"}),
            "1. From Ann, 0 seconds ago: Warned; twice.\nNo bug is open.\n");
  EXPECT_THAT(back.ask("deeds"),
              EndsWith("0 seconds ago, Ann: hamlet: mute bob 1h spam\n0 seconds ago, Ann: hamlet: "
                       "bugs close 1\n0 seconds ago, Ann: hamlet: notes bob\n"));
}

TEST_F(Staff, AFrozenPlayerCanOnlyQuit) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  bob.type({"alias go1 north"});
  ann.type({"freeze bob 1h cheating"});
  for (const char* line : {"north", "2n", "go1", "take pebble", "say hi", "beg", "unregister",
                           "help me and go north", "quit and go north"}) {
    EXPECT_THAT(bob.ask(line), StartsWith("You are frozen for 1 hour")) << line;
  }
  bob.type({"quit"});
  crash();
  Client& back = player("bob");
  EXPECT_THAT(back.ask("north"), StartsWith("You are frozen"));
  player("ann").type({"unfreeze bob"});
  EXPECT_THAT(back.ask("north"), HasSubstr("Benches."));
}

TEST_F(Staff, AFrozenLeaderDoesNotHoldTheirParty) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  Client& cy = player("cy");
  bob.type({"play errand", "party mode leader"});
  cy.type({"join " + server->code_of("bob")});
  ann.type({"freeze bob 1h rude"});
  bob.type({"help"});
  EXPECT_THAT(cy.ask("north"), HasSubstr("Water."));
  player("bob").type({"help"});
  EXPECT_THAT(cy.ask("south"), HasSubstr("Ruts."));
}

TEST_F(Staff, AnInvisibleAdminIsNotSeenToBeThere) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  ann.type({"friends add bob", "invisible"});
  bob.ask("friends add ann");
  ann.type({"north", "goto square", "take pebble", "spawn cup"});
  quit(ann);
  Client& back = player("ann");
  EXPECT_EQ(bob.read(), "");
  EXPECT_THAT(bob.ask_each({"look", "who", "scan", "where an", "look at an"}),
              AllOf(Not(HasSubstr("Ann")), HasSubstr("1 player is")));
  EXPECT_EQ(bob.ask("friends"), "Friends who are not here: Ann.\n");
  EXPECT_THAT(bob.ask("finger ann"), Not(HasSubstr("Connected")));
  EXPECT_THAT(player("cy", mud::Role::Builder).ask("who"), HasSubstr("Ann (invisible)"));
  back.type({"invisible off"});
  EXPECT_THAT(bob.ask("look"), HasSubstr("Ann"));
}

TEST_F(Staff, InspectRepairAndTransferAHero) {
  Client& ann = player("ann", mud::Role::Admin);
  quit(player("bob"));
  ann.type({"repair bob gold 7", "repair bob give cup", "repair bob room hall"});
  EXPECT_THAT(
      ann.ask("inspect bob"),
      HasSubstr(
          "  In room hall of hamlet. Experience 0, gold 7, in the bank 0.\n  Carries: cup\n"));
  EXPECT_THAT(ann.ask("inspect pebble"), StartsWith("Item pebble"));
  EXPECT_THAT(player("cy", mud::Role::Builder).ask("inspect bob"), Not(HasSubstr("gold")));
  server->wait(std::chrono::seconds(20));
  crash();
  Client& bob = player("bob");
  EXPECT_EQ(bob.ask("i"), "You carry: tin cup.\nYou have 7 gold.\n");
  bob.type({"play pit"});
  EXPECT_THAT(player("ann").ask("transfer bob"), EndsWith("Bob is now in Square.\n"));
  bob.type({"play errand"});
  EXPECT_THAT(player("ann").ask("transfer bob"), StartsWith("You must both be in shared worlds."));
}

TEST_F(Staff, FindAccountsByAddress) {
  Client& ann = player("ann", mud::Role::Admin);
  for (const char* name : {"bob", "cy"}) {
    server->connect("192.0.2.7").type({name, "y", TestServer::kPassword, TestServer::kPassword});
  }
  for (const char* typed : {"192.0.2.0/24", "bob"}) {
    EXPECT_THAT(
        ann.ask(std::string("alts ") + typed),
        AllOf(HasSubstr("Bob: from 192.0.2.7"), HasSubstr("Cy: from"), Not(HasSubstr("Ann"))));
  }
}

TEST_F(Staff, ARenamedAccountKeepsWhatItHadAndWhatWasHeldAgainstIt) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  Client& cy = player("cy");
  bob.type({"play errand", "finish", "friends add ann", "mail ann hello"});
  cy.type({"ignore bob"});
  quit(cy);
  ann.type({"friends add bob", "mute bob 1h spam"});
  EXPECT_THAT(ann.ask("renameaccount bob cy"), HasSubstr("taken"));
  EXPECT_EQ(ann.ask("renameaccount bob rob"), "Bob is now called Rob.\n");
  EXPECT_THAT(bob.ask("gossip hi"), StartsWith("You are muted"));
  EXPECT_THAT(ann.ask_each({"friends", "mail", "scores errand", "look"}),
              AllOf(HasSubstr("Rob"), Not(HasSubstr("Bob"))));
  server->wait(std::chrono::seconds(1));
  crash();
  EXPECT_THAT(player("rob").ask_each({"boast", "gossip hi"}),
              StartsWith("All true.\nYou are muted"));
  EXPECT_THAT(player("cy").ask("ignore"), HasSubstr("Rob"));
}

TEST_F(Staff, AMuteFollowsAGuestWhoWasAboutToRegister) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& visitor = guest();
  visitor.type({"register gil"});
  for (const mud::Player* one : server->core.players.all()) {
    if (one->is_guest) {
      ann.type({"mute " + one->name + " 1h spam"});
    }
  }
  visitor.type({TestServer::kPassword, TestServer::kPassword});
  crash();
  EXPECT_THAT(player("gil").ask("gossip hi"), StartsWith("You are muted"));
}

TEST_F(Staff, CannotPushEachOthersDeedsOutOfTheLog) {
  player("ann", mud::Role::Admin).type({"announce hello"});
  Client& bob = player("bob", mud::Role::Builder);
  server->store.database().run(
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 12000) INSERT INTO deeds"
      " (time, account, text) SELECT 0, id, 'x' FROM n, accounts WHERE name = 'Bob'");
  bob.type({"inspect pebble"});
  EXPECT_EQ(count("SELECT count(*) FROM deeds"), 2001);
}

/// Gives Bob a row in every table that can have one.
void leave_traces(Client& bob, Client& admin) {
  bob.type({"title Bobbish", "mail ann Bobbish", "board post Bobbish", "friends add ann",
            "channel create bobbish", "bug Bobbish", "play errand", "finish", "play errand", "park",
            "deposit 5", "report ann Bobbish", "y"});
  admin.type({"mail bob Bobbish", "notes bob Bobbish", "friends add bob", "board post x",
              "report bob", "y"});
  bob.type({"board read 2"});
}

TEST_F(Privacy, AnExportHasThePlayersOwnDataAndNoSecret) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  leave_traces(bob, ann);
  ann.type({"notes bob Shifty"});
  const std::string text = bob.ask("export");
  const std::string json = text.substr(text.find('{'));
  EXPECT_EQ(server->store.database().integer("SELECT json_array_length(?, '$.mail')", {json}), 1);
  EXPECT_THAT(json, AllOf(HasSubstr("127.0.0.1"), HasSubstr(R"("banked":5)"),
                          HasSubstr(R"("board":"hamlet/notices")"), Not(HasSubstr("argon")),
                          Not(HasSubstr("Shifty"))));
}

TEST_F(Privacy, DeletingAnAccountLeavesNothingOfIt) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  leave_traces(bob, ann);
  const std::int64_t id = count("SELECT id FROM accounts WHERE name = 'Bob'");
  EXPECT_THAT(bob.ask_each({"unregister", "wrong"}), EndsWith("Your account is kept.\n"));
  EXPECT_THAT(bob.ask_each({"unregister", TestServer::kPassword}), HasSubstr("is kept for now"));
  ann.type({"reports close 2"});
  bob.type({"unregister"});
  ann.type({"mute bob 1h spam"});
  bob.read();
  EXPECT_THAT(bob.ask(TestServer::kPassword), HasSubstr("You are muted"));
  ann.type({"unmute bob"});
  bob.type({"unregister", TestServer::kPassword});
  EXPECT_EQ(bob.receiver, nullptr);
  EXPECT_THAT(ann.ask("friends"), StartsWith("You have no friends"));
  server->wait(std::chrono::seconds(30));
  mud::Database& database = server->store.database();
  for (mud::Rows columns = database.query(
           "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE "
           "t.type = 'table' AND t.name != 'deeds'");
       columns.next();) {
    const std::string sql =
        fmt::format("SELECT count(*) FROM {0} WHERE {1} = ? OR {1} LIKE '%bob%'", columns.text(0),
                    columns.text(1));
    EXPECT_EQ(database.integer(sql.c_str(), {id}), 0) << sql;
  }
}

TEST_F(Backups, AreMadeOnScheduleAndTheOldestGo) {
  settings.store_path = folder.path("store.db");
  settings.of_features = {{"store.backup_hours", 1}, {"store.backups_kept", 2}};
  crash();
  player("ann");
  folder.write("store.db-backups/mine.db", "not ours");
  server->wait(std::chrono::hours(3));
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path("store.db-backups"))) {
    names.insert(entry.path().filename().string());
  }
  ASSERT_THAT(names, testing::ElementsAre("00002-auto-1970-01-01-0110.db",
                                          "00003-auto-1970-01-01-0210.db", "mine.db"));
  EXPECT_TRUE(mud::Store(folder.path("store.db-backups/" + *names.begin())).find("ann"));
}

}  // namespace
}  // namespace test
