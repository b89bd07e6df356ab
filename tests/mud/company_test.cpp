#include "tests/support/hamlet.h"

namespace test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Friends = Hamlet;
using Channels = Hamlet;
using Profiles = Hamlet;
using Listings = Hamlet;

TEST_F(Friends, AreToldOfEachOtherOnlyOnceBothAgree) {
  quit(player("bob"));
  Client& ann = player("ann");
  ann.type({"north"});
  EXPECT_EQ(ann.ask("friends add bob"), "You ask Bob to be your friend.\n");
  Client& bob = player("bob");
  EXPECT_THAT(greeting, HasSubstr("Asking to be your friend: Ann."));
  EXPECT_EQ(ann.read(), "");
  EXPECT_EQ(ann.ask("friends"), "Yet to answer you: Bob.\n");
  EXPECT_EQ(bob.ask("friend ann"), "You and Ann are now friends.\n");
  ann.read();
  quit(bob);
  Client& again = player("bob");
  EXPECT_THAT(greeting, EndsWith("Friends who are here: Ann.\n"));
  EXPECT_EQ(ann.read(), "Your friend Bob has gone.\nYour friend Bob has arrived.\n");
  again.type({"friends remove ann"});
  quit(again);
  EXPECT_EQ(ann.read(), "");
  EXPECT_THAT(ann.ask("friends"), StartsWith("You have no friends"));
}

TEST_F(Friends, CanBeTheOnlyOnesWhoGetThrough) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"set strangers off"});
  ann.read();
  bob.type({"friends add ann", "channel create wardens"});
  for (const char* line : {"tell ann hi", "whisper ann hi", "mail ann hi", "invite ann",
                           "channel invite wardens ann"}) {
    EXPECT_EQ(bob.ask(line), "Ann takes messages only from friends.\n") << line;
  }
  EXPECT_EQ(ann.read(), "");
  EXPECT_THAT(player("cy", mud::Role::Admin).ask("mail ann hi"), HasSubstr("is sent"));
  ann.type({"tell bob well?"});
  EXPECT_THAT(bob.ask("reply hi"), StartsWith("You tell Ann"));
  ann.type({"friends accept bob"});
  EXPECT_THAT(bob.ask("mail ann hi"), HasSubstr("is sent"));
}

TEST_F(Channels, CarryLinesToTheirMembersAndStoreNone) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  Client& cy = player("cy");
  ann.type({"channel create Wardens"});
  bob.ask("channel join wardens");
  cy.read();
  EXPECT_EQ(ann.ask("wardens xyzzy; north"), "[Wardens] Ann: xyzzy; north\n");
  EXPECT_EQ(bob.read(), "[Wardens] Ann: xyzzy; north\n");
  EXPECT_EQ(cy.read(), "");
  EXPECT_THAT(cy.ask("wardens hello"), StartsWith("There is no command"));
  EXPECT_THAT(cy.ask("channels"), HasSubstr("Open to all: Wardens (2)."));
  EXPECT_EQ(bob.ask("history"), "[Wardens] Ann: xyzzy; north\n");
  server->wait(std::chrono::seconds(1));
  EXPECT_THAT(read_file(folder.path("store.db")) + read_file(folder.path("store.db-wal")),
              Not(HasSubstr("xyzzy")));
  crash();
  EXPECT_EQ(player("bob").ask("wardens back"), "[Wardens] Bob: back\n");
}

TEST_F(Channels, AnOwnerDecidesWhoIsOnOneAndAWorldCanTestThat) {
  quit(player("bob"));
  Client& ann = player("ann");
  ann.type({"channel create wardens private"});
  EXPECT_THAT(player("cy").ask_each({"channel join wardens", "channel who wardens", "salute"}),
              "You need an invitation to join the channel wardens.\nYou are not on the channel "
              "wardens.\nNo answer.\n");
  ann.type({"channel invite wardens bob", "channel open wardens"});
  Client& bob = player("bob");
  EXPECT_THAT(greeting, HasSubstr("You are invited to the channel wardens."));
  EXPECT_EQ(bob.ask("salute"), "No answer.\n");
  bob.type({"channel join wardens", "channel tag wardens"});
  EXPECT_EQ(bob.ask("salute"), "Pass, warden.\n");
  EXPECT_THAT(ann.ask("who"), HasSubstr("  Bob [wardens], in Hamlet (level 1)\n"));
  EXPECT_THAT(bob.ask("channel kick wardens ann"), StartsWith("Only the owner"));
  ann.type({"channel kick wardens bob"});
  EXPECT_EQ(bob.read(), "You have been removed from the channel wardens.\n");
  EXPECT_EQ(bob.ask("salute"), "No answer.\n");
  EXPECT_THAT(bob.ask_each({"channel leave wardens", "channel join wardens"}),
              HasSubstr("You need an invitation"));
}

TEST_F(Channels, PassToTheSeniorMemberAndEndWithTheLast) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"channel create wardens"});
  bob.type({"channel join wardens"});
  ann.type({"channel leave wardens"});
  EXPECT_EQ(bob.ask("channel who wardens"), "On the channel wardens, which Bob owns: Bob.\n");
  bob.type({"channel invite wardens ann", "channel leave wardens"});
  EXPECT_EQ(
      count("SELECT (SELECT count(*) FROM channels) + (SELECT count(*) FROM channel_members)"), 0);
  EXPECT_THAT(ann.ask("channels"), Not(HasSubstr("wardens")));
}

TEST_F(Channels, TakeNoCommandsNameAndHaveTwoBuiltIn) {
  Client& ann = player("ann", mud::Role::Builder);
  Client& visitor = guest();
  for (const std::string name : {"look", "ban", "norden", "smile", "staff", "Admins", "Stаff2"}) {
    EXPECT_THAT(ann.ask("channel create " + name), HasSubstr("cannot be a channel's name")) << name;
  }
  EXPECT_THAT(ann.ask("channel create a]b"), StartsWith("A channel's name is"));
  visitor.ask("newbie how?");
  EXPECT_THAT(ann.read(), AllOf(StartsWith("[newbie] "), EndsWith(": how?\n")));
  visitor.ask("channel leave newbie");
  EXPECT_EQ(ann.ask_each({"staff psst", "newbie so"}), "[staff] Ann: psst\n[newbie] Ann: so\n");
  EXPECT_EQ(visitor.read(), "");
}

TEST_F(Profiles, AnOwnTitleCannotPassForAnEarnedOne) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  EXPECT_EQ(bob.ask("title the Prompt"), "You are shown as: Bob \"the Prompt\"\n");
  EXPECT_THAT(bob.ask("title x\", the Prompt"), StartsWith("A title cannot have quotation marks"));
  ann.type({"play errand", "finish", "north", "drill"});
  EXPECT_EQ(bob.ask("who"),
            "2 players are connected.\n  Ann, the Prompt, in Hamlet (level 1, Guard)\n  Bob \"the "
            "Prompt\", in Hamlet (level 1)\n");
  EXPECT_EQ(ann.ask_each({"title off", "title 1"}),
            "You are shown as: Ann\nYou are shown as: Ann, the Prompt\n");
}

TEST_F(Profiles, AreSeenByLookingAndByFingerUnlessIgnoredOrMuted) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  bob.type({"title the Rude", "description Rude; very."});
  EXPECT_THAT(ann.ask("look at bob"), EndsWith("Bob writes: Rude; very.\n"));
  EXPECT_THAT(player("cy").ask_each({"ignore bob", "who", "look at bob", "finger bob"}),
              Not(HasSubstr("Rude")));
  quit(bob);
  EXPECT_THAT(
      ann.ask("finger bob"),
      AllOf(StartsWith("Bob \"the Rude\" (level 1)\n  Adventures won: 0. Achievements: 0.\n"),
            EndsWith("Rude; very.\n")));
  EXPECT_THAT(ann.ask_each({"mute bob 1h title", "finger bob"}), Not(HasSubstr("Rude")));
}

TEST_F(Listings, LeaveThePaneOfSomeoneElsewhereWithTheNextLineTheyHear) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  Client& cy = player("cy");
  bob.type({"north"});
  ann.type({"parties open"});
  EXPECT_THAT(bob.gmcp({R"(Core.Supports.Set ["Community.Parties 1"])"}),
              testing::Contains(HasSubstr(R"("leader":"Ann")")));
  ann.drop();
  cy.type({"gossip hello"});
  EXPECT_THAT(bob.gmcp(), testing::ElementsAre(R"(Community.Parties {"parties":[]})"));
}

TEST_F(Listings, ShowAPartyUntilItKicksSomeone) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"parties open One more; the errand"});
  const std::string code = server->code_of("ann");
  EXPECT_EQ(bob.ask("parties"),
            "Parties that want company:\n  'join " + code +
                "': Ann, a party of 1, in Hamlet\n      \"One more; the errand\"\n");
  bob.type({"join " + code});
  EXPECT_THAT(bob.ask("parties close"), HasSubstr("Ann"));
  ann.type({"party kick bob"});
  EXPECT_THAT(bob.ask("parties"), StartsWith("No party is asking"));
}

}  // namespace
}  // namespace test
