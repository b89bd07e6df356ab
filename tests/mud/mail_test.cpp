#include "tests/support/hamlet.h"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Mail = Hamlet;
using Boards = Hamlet;

TEST_F(Mail, WaitsForSomeoneWhoIsOfflineAndOutlastsACrash) {
  quit(player("bob"));
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask("tell bob Friday?"),
              EndsWith("'mail Bob TEXT' leaves a letter, to be read at the next login.\n"));
  EXPECT_THAT(ann.ask("tell nobody Friday?"), Not(HasSubstr("mail")));
  EXPECT_EQ(ann.ask("mail bob Friday; at {#red}eight"), "Your letter to Bob is sent.\n");
  crash();
  Client& bob = player("bob");
  EXPECT_THAT(greeting, EndsWith("You have new mail: 1 letter. 'mail read' shows it.\n"));
  EXPECT_THAT(bob.ask("mail"),
              HasSubstr("  1. (new) Ann, 0 seconds ago: Friday; at {#red}eight\n"));
  EXPECT_EQ(bob.ask("mail read"), "1. From Ann, 0 seconds ago: Friday; at {#red}eight\n");
  EXPECT_EQ(bob.ask("mail read"), "You have read them all.\n");
  Client& back = player("ann");
  EXPECT_EQ(bob.ask("mail reply 1 Yes."), "Your letter to Ann is sent.\n");
  EXPECT_EQ(back.read(), "You have new mail from Bob. 'mail read 1' shows it.\n");
}

TEST_F(Mail, ALetterKeepsItsNumberAndOnlyItsOwnerReachesIt) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"mail bob one", "mail bob two", "mail bob three"});
  EXPECT_EQ(ann.ask("mail delete 1"), "There is no number 1.\n");
  EXPECT_EQ(bob.ask_each({"mail delete 1", "mail delete 2"}), "Deleted.\nDeleted.\n");
  EXPECT_THAT(bob.ask("mail read 3"), EndsWith(": three\n"));
  EXPECT_THAT(bob.ask("mail delete"), StartsWith("Usage"));
  bob.type({"mail delete all", "y"});
  EXPECT_THAT(bob.ask("mail"), StartsWith("You have no mail."));
}

TEST_F(Mail, AMistypedCommandIsNotTakenForAName) {
  Client& ann = player("ann");
  for (const std::string line : {"mail reply bob my plan", "mail delete 1 2", "mail read it now"}) {
    EXPECT_THAT(ann.ask(line), HasSubstr("mail [NAME TEXT")) << line;
  }
  EXPECT_THAT(server->connect().ask("Reply"), HasSubstr("cannot be a name"));
}

TEST_F(Mail, FromSomeoneWhoHasQuitCanBeIgnored) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  bob.type({"mail to ann first"});
  quit(bob);
  EXPECT_THAT(ann.ask_each({"mail 1", "ignore bob"}),
              AllOf(HasSubstr(": first"), HasSubstr("ignor")));
  player("bob").type({"mail ann second"});
  EXPECT_EQ(count("SELECT count(*) FROM mail"), 1);
}

TEST_F(Mail, HasLimitsAndObeysIgnoreAndMute) {
  Client& ann = player("ann", mud::Role::Admin);
  Client& bob = player("bob");
  EXPECT_THAT(guest().ask("mail ann hello"), StartsWith("That needs an account."));
  EXPECT_THAT(bob.ask("mail ann " + std::string(1001, 'a')),
              StartsWith("That has 1001 characters"));
  bob.type(std::vector<std::string>(20, "mail ann spam"));
  EXPECT_THAT(bob.ask("mail ann spam"), HasSubstr("too often"));
  server->wait(std::chrono::minutes(1));
  bob.type(std::vector<std::string>(5, "mail ann spam"));
  EXPECT_THAT(bob.ask("mail ann spam"), StartsWith("Ann has no room"));
  ann.type({"mail delete all", "y", "ignore bob"});
  EXPECT_EQ(bob.ask("mail ann spam"), "Your letter to Ann is sent.\n");
  EXPECT_EQ(count("SELECT count(*) FROM mail"), 0);
  ann.type({"mute bob 1h spam"});
  EXPECT_THAT(bob.ask("mail ann spam"), StartsWith("You are muted"));
}

TEST_F(Mail, IsSentToAClientThatAsksForIt) {
  Client& ann = player("ann");
  ann.gmcp({R"(Core.Supports.Set ["Community 1"])"});
  player("bob").type({"mail ann \"hi\""});
  EXPECT_EQ(
      last_message(ann, "Community.Mail"),
      R"({"unread":1,"posts":[{"number":1,"from":"Bob","time":0,"unread":true,"text":"\"hi\""}]})");
}

TEST_F(Boards, MarkWhatEachPlayerHasYetToRead) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  EXPECT_EQ(ann.ask("board post Mill; Friday"), "Your message is posted, as number 1.\n");
  EXPECT_EQ(bob.read(), "Ann posts a message. 'board read 1' shows it.\n");
  EXPECT_THAT(ann.ask("board"), HasSubstr("  1. Ann, 0 seconds ago: Mill; Friday\n"));
  EXPECT_THAT(bob.ask("look at board"), HasSubstr("  1. (new) Ann"));
  EXPECT_EQ(bob.ask("board read"), "1. From Ann, 0 seconds ago: Mill; Friday\n");
  EXPECT_THAT(bob.ask("board remove 1"), StartsWith("You have no message"));
  crash();
  EXPECT_THAT(player("bob").ask("board"), HasSubstr("  1. Ann"));
  Client& visitor = guest();
  EXPECT_THAT(visitor.ask("board read 1"), HasSubstr("Mill; Friday"));
  EXPECT_THAT(visitor.ask("board post hello"), StartsWith("That needs an account."));
  EXPECT_THAT(visitor.ask_each({"north", "board post hello"}),
              EndsWith("There is no message board here.\n"));
}

TEST_F(Boards, NoOnePlayerCanFillOneAndAnAdminCanClearIt) {
  Client& bob = player("bob");
  for (int post = 0; post < 10; ++post) {
    server->wait(std::chrono::seconds(20));
    bob.type({"board post spam"});
  }
  server->wait(std::chrono::minutes(1));
  EXPECT_THAT(bob.ask("board post spam"), StartsWith("You have 10 messages"));
  Client& cy = player("cy");
  EXPECT_THAT(cy.ask_each({"ignore bob", "board"}), HasSubstr("Nothing is posted"));
  Client& ann = player("ann", mud::Role::Admin);
  EXPECT_EQ(ann.ask("board remove 3"), "Message 3 is taken down.\n");
  EXPECT_THAT(ann.ask("deeds"), HasSubstr("Ann: hamlet: boards remove 3"));
}

TEST_F(Boards, KeepTheirPostsWhenTheItemGetsAnotherId) {
  Client& ann = player("ann");
  ann.type({"board post Still here."});
  edit_hamlet({{R"("id": "notices")", R"("id": "news", "formerly": ["notices"])"}});
  EXPECT_THAT(ann.ask("board"), HasSubstr("Still here."));
  edit_hamlet({{R"("id": "news", "formerly": ["notices"])", R"("id": "notices")"}});
  EXPECT_THAT(ann.ask("board"), HasSubstr("Still here."));
}

}  // namespace
}  // namespace test
