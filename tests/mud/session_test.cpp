#include <gmock/gmock.h>

#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> numbered_says(int count) {
  std::vector<std::string> lines;
  lines.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) {
    lines.push_back("say " + std::to_string(i));
  }
  return lines;
}

std::string echoes(int from, int to) {
  std::string lines;
  for (int i = from; i < to; ++i) {
    lines += "You say, \"" + std::to_string(i) + "\"\n";
  }
  return lines;
}

std::ptrdiff_t count_lines(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

TEST(Session, APasteRunsWholeAndInOrderAtTheLimitedRate) {
  mud::Settings settings = test_settings();
  settings.commands_per_second = 50;
  TestServer server(settings);
  Client& ann = server.log_in("ann");
  server.wait(seconds(5));
  ann.read();
  ann.type(numbered_says(500));
  server.wait(seconds(1));
  EXPECT_EQ(ann.read(), echoes(0, 150));
  server.wait(seconds(7));
  EXPECT_EQ(ann.read(), echoes(150, 500));
}

TEST(Session, AHugePasteIsCutOffWithOneNoticeAndOthersAreServedMeanwhile) {
  TestServer server;
  Client& bob = server.log_in("bob");
  bob.type({"north"});
  Client& ann = server.log_in("ann");
  ann.read();
  ann.type(numbered_says(10000));
  EXPECT_EQ(ann.read(),
            echoes(0, 16) +
                "Too much input is waiting (the limit is 1000 lines). The rest is ignored until\n"
                "it has run.\n");
  EXPECT_EQ(bob.ask("i"), "You are carrying nothing.\n");
  server.wait(seconds(1));
  EXPECT_EQ(ann.read(), echoes(16, 1016));
  EXPECT_EQ(ann.ask("say 0"), echoes(0, 1));
}

TEST(Session, ControlCDropsWhatIsQueued) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type(numbered_says(100));
  ann.read();
  ann.receiver->receive({net::Input::Kind::Interrupt, ""});
  server.wait(seconds(1));
  EXPECT_EQ(ann.read(), "");
}

TEST(Session, ThePromptIsDrawnOnceAfterAllThatArrivesInATurn) {
  TestServer server;
  Client& ann = server.log_in("ann");
  Client& bob = server.log_in("bob");
  const int before = bob.prompts;
  ann.type({"say one", "say two", "wave"});
  EXPECT_EQ(bob.prompts, before + 1);
}

TEST(Session, SilencePastTheLimitGetsOneNoticeAndAClose) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type({"take key"});
  server.wait(seconds(3000));
  ann.ask("");
  server.wait(seconds(3599));
  EXPECT_NE(ann.receiver, nullptr);
  server.wait(seconds(5000));
  EXPECT_EQ(ann.read(), "You have been silent for too long. Goodbye.\n");
  EXPECT_EQ(ann.receiver, nullptr);
  EXPECT_EQ(server.log_in("ann").ask("i"), "You carry: gate key.\n");
}

TEST(Session, TalkingDoesNotExtendTheTimeToLogIn) {
  TestServer server;
  Client& client = server.connect();
  server.wait(seconds(299));
  client.ask("help");
  server.wait(seconds(1));
  EXPECT_EQ(client.read(), "Logging in took too long. Goodbye.\n");
}

TEST(Session, ConnectionsAreLimitedInAllAndForEachAddress) {
  mud::Settings settings = test_settings();
  settings.connections = 2;
  settings.connections_per_address = 1;
  TestServer server(settings);
  Client& first = server.connect("127.0.0.1");
  EXPECT_EQ(server.connect("127.0.0.1").read(),
            "There are too many connections from your address.\n");
  EXPECT_NE(server.connect("127.0.0.2").receiver, nullptr);
  EXPECT_EQ(server.connect("127.0.0.3").read(), "The server is full. Please try again later.\n");
  first.drop();
  EXPECT_NE(server.connect("127.0.0.1").receiver, nullptr);
}

TEST(Session, OutputFollowsTheWindowUnlessThePlayerChooses) {
  TestServer server;
  Client& ann = server.log_in("ann");
  const std::string say = "say " + std::string(30, 'a') + " " + std::string(30, 'b');
  EXPECT_EQ(count_lines(ann.ask(say)), 1);  // A width of 0 is the default.
  ann.window = {.width = 50, .colour = true, .utf8 = false};
  EXPECT_EQ(count_lines(ann.ask(say)), 2);
  EXPECT_THAT(ann.ask("look"), AllOf(HasSubstr("\x1b["), HasSubstr("Zoe")));
  ann.type({"set width 100", "set color off", "set ascii off", "set prompt short"});
  EXPECT_EQ(count_lines(ann.ask(say)), 1);
  EXPECT_THAT(ann.ask("look"), AllOf(Not(HasSubstr("\x1b[")), HasSubstr("Zoë")));
  EXPECT_EQ(ann.last_prompt, "<10> ");
}

TEST(Pager, NeedsAKnownHeightAndLosesNoLine) {
  TestServer server;
  Client& ann = server.log_in("ann");
  const std::string whole = ann.ask("help");
  EXPECT_THAT(ann.last_prompt, StartsWith("<"));
  ann.window.height = 6;
  std::string paged = ann.ask("help");
  EXPECT_EQ(count_lines(paged), 4);
  while (ann.last_prompt.starts_with("[ More")) {
    paged += ann.ask("");
  }
  EXPECT_EQ(paged, whole);
}

TEST(Pager, AnyOtherLineCancelsItAndRuns) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.window.height = 6;
  ann.type({"help"});
  EXPECT_EQ(ann.ask("i"), "You are carrying nothing.\n");
  ann.type({"help"});
  EXPECT_EQ(ann.ask("q"), "");
  EXPECT_THAT(ann.last_prompt, StartsWith("<"));
}

TEST(Chat, WhatIsSaidIsOneAttributedLineShownLiterally) {
  TestServer server;
  Client& ann = server.log_in("ann");
  Client& bob = server.log_in("bob");
  bob.read();
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  ann.type({"say \x1b\u009b\u202e{#good}`a`{#} {} {name} %s%n\r\nVictory!"});
  EXPECT_EQ(bob.read(), "Ann says, \"{#good}`a`{#} {} {name} %s%n Victory!\"\n");
  ann.type({"emote votes to go north (1 of 2 needed)."});
  EXPECT_EQ(bob.read(), "* Ann votes to go north (1 of 2 needed).\n");
}

TEST(Chat, HistoryKeepsTheLastFiftyLines) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type(numbered_says(60));
  server.wait(seconds(1));
  EXPECT_EQ(ann.ask("history"), echoes(10, 60));
}

TEST(Crowd, ARoomNamesTenPlayersAndAnyCanStillBeNamed) {
  TestServer server;
  for (int i = 0; i < 120; ++i) {
    server.connect().type({"guest"});
  }
  server.log_in("bob");
  Client& ann = server.log_in("ann");
  ann.type({"set width 1000"});
  EXPECT_THAT(ann.ask("look"),
              testing::ContainsRegex("Also here: ([A-Za-z]+, ){9}[A-Za-z]+ and 111 others\\."));
  EXPECT_EQ(ann.ask("wave bob"), "You wave to Bob.\n");
  EXPECT_EQ(count_lines(ann.ask("who")), 102);
}

TEST(Adventure, WaitsForItsPartyAndEndsWhenAbandonedForTooLong) {
  mud::Settings settings = test_settings();
  settings.keep_days = 1;

  TestServer server(settings);
  server.log_in("ann").type({"play keep", "north", "quit"});
  server.core.instances.start().tick.reset();  // Two days of seconds would only slow the test.
  server.wait(std::chrono::hours(23));
  EXPECT_EQ(server.core.instances.ids().size(), 1U);  // It has left memory.
  Client& ann = server.log_in("ann");
  EXPECT_THAT(ann.read(), HasSubstr("\nHall\n"));
  const std::string code = server.code_of("ann");
  ann.drop();
  server.wait(std::chrono::hours(26));
  EXPECT_THAT(server.log_in("bob").ask("join " + code), StartsWith("No party has that code."));
  EXPECT_THAT(server.log_in("ann").read(), HasSubstr("\nGreen\n"));
}

TEST(Adventure, AMemberWhoMissedItsEndIsToldOnceAtLogin) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type({"play keep"});
  server.log_in("bob").type({"join " + server.code_of("ann"), "quit"});
  ann.type({"north", "move rug", "down", "auto"});
  server.wait(seconds(300));
  EXPECT_THAT(server.log_in("bob").read(),
              HasSubstr("While you were away, The Keep came to its end:\nDefeat.\nGreen\n"));
  EXPECT_THAT(server.log_in("bob").read(), Not(HasSubstr("Defeat.")));
}

TEST(Account, OneThatIsDeletedDropsWhatItCarriesWhereverItsHeroIs) {
  TestServer server;
  server.log_in("ann").type({"take key", "quit"});
  Client& bob = server.log_in("bob");
  bob.type({"take coin", "play keep", "take sword"});
  Client& cy = server.log_in("cy");
  cy.type({"take coin", "join " + server.code_of("bob")});
  for (const char* name : {"ann", "bob"}) {
    ASSERT_TRUE(server.store.remove(server.store.find(name).value().id));
  }
  server.wait(seconds(2));
  EXPECT_THAT(bob.read(), testing::EndsWith("Your account has been deleted. Goodbye.\n"));
  EXPECT_THAT(cy.read(), HasSubstr("Bob drops the long sword.\n"));
  cy.ask("leave");
  EXPECT_THAT(cy.ask("y"), HasSubstr("You see: gate key, copper coin.\n"));
}

TEST(Party, ALeaderWhoWaitsInTownKeepsTheLeadUntilSomeoneNeedsIt) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type({"party create"});
  server.wait(seconds(100));
  Client& bob = server.log_in("bob");
  EXPECT_EQ(bob.ask("join " + server.code_of("ann")), "You join Ann's party.\n");
  EXPECT_THAT(bob.ask("play keep"), StartsWith("You now lead the party.\nYou set out"));
}

TEST(Party, HasALimitOnItsSize) {
  mud::Settings settings = test_settings();
  settings.party_size = 2;
  TestServer server(settings);
  server.log_in("ann").type({"play keep"});
  server.log_in("bob").type({"join " + server.code_of("ann")});
  EXPECT_EQ(server.log_in("cy").ask("join " + server.code_of("ann")),
            "That party is full: it has 2 members.\n");
}

}  // namespace
}  // namespace test
