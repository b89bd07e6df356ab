// Dropped connections, votes that stall, and what is asked before progress is thrown away.
#include <gmock/gmock.h>

#include "tests/support/farm.h"

namespace test {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Ann leads Bea on an adventure.
class Drops : public testing::Test, public Farmed {
 protected:
  Drops()
      : Farmed(Farm{
            .yard = R"("items": [{"id": "spade", "name": "spade", "destination": "inventory"}])"}) {
    bea.ask("join " + code);
    ann.read();
  }
  void TearDown() override { EXPECT_EQ(server.core.env.metrics.faults, 0); }

  /// Ann keeps playing meanwhile.
  void pass(seconds time) {
    for (; time > seconds(); time -= seconds(10)) {
      ann.type({"score"});
      server.wait(seconds(10));
    }
  }

  /// Comes in as a guest, and returns the line that brings them back.
  static std::string enter_as_guest(Client& client) {
    std::string welcome = client.ask("guest");
    std::replace(welcome.begin(), welcome.end(), '\n', ' ');
    const std::size_t start = welcome.find("'resume ") + 1;
    return welcome.substr(start, welcome.find('\'', start) - start);
  }

  Client& bea = player("bea");
  const std::string code = server.code_of("ann");
};

TEST_F(Drops, AShortOneDecidesNothing) {
  ann.ask("north");
  bea.drop();
  server.wait(seconds(19));
  Client& back = server.log_in("bea");
  EXPECT_EQ(ann.read(), "");
  EXPECT_THAT(back.read(), HasSubstr("Ann has voted to go north."));
  EXPECT_THAT(back.ask("north"), HasSubstr("The party goes north."));
}

TEST_F(Drops, TheLeadOutlastsAShortOneAndComesBackAfterALongOne) {
  ann.drop();
  server.wait(seconds(19));
  EXPECT_THAT(bea.ask("party"), HasSubstr("Ann, the leader"));
  server.wait(seconds(1));
  EXPECT_EQ(bea.read(), "Ann has disconnected.\nYou now lead the party.\n");
  server.log_in("ann");
  EXPECT_THAT(bea.ask("party"), HasSubstr("Ann, the leader"));
}

TEST_F(Drops, ALeadThatWasHandedOverDoesNotComeBack) {
  ann.type({"party leader bea"});
  ann.drop();
  server.wait(seconds(30));
  EXPECT_THAT(server.log_in("ann").ask("party"), HasSubstr("Bea, the leader"));
}

TEST_F(Drops, AGuestKeepsHeroThingsAndSeatForHalfAnHour) {
  Client* guest = &server.connect();
  const std::string resume = enter_as_guest(*guest);
  guest->type({"join " + code, "take spade"});
  guest->drop();
  pass(minutes(30) - seconds(10));
  guest = &server.connect();
  EXPECT_THAT(guest->ask(resume), HasSubstr("Party code: " + code));
  EXPECT_EQ(guest->ask("i"), "You carry: spade.\n");

  guest->drop();
  pass(minutes(31));
  EXPECT_THAT(ann.ask("look"), HasSubstr("You see: spade."));
  EXPECT_THAT(server.connect().ask(resume), StartsWith("That token is wrong, or has expired."));
}

TEST_F(Drops, AStandInCannotKickTheLeaderAndWhoeverIsKickedWhileAwayIsTold) {
  ann.type({"quit"});
  EXPECT_EQ(bea.ask("party kick ann"), "You are only standing in for Ann.\n");
  bea.type({"quit"});
  server.log_in("ann").type({"party kick bea"});
  EXPECT_THAT(server.log_in("bea").read(), HasSubstr("Ann has removed you"));
}

TEST_F(Drops, OneInTheMiddleOfRegisteringStillGivesTheAccountItsHero) {
  Client& guest = server.connect();
  guest.type({"guest", "take coin", "register Dora", TestServer::kPassword});
  server.worker.holding = true;
  guest.type({TestServer::kPassword});
  guest.drop();
  server.worker.release();
  server.wait(minutes(31));
  EXPECT_EQ(server.log_in("dora").ask("i"), "You carry: copper coin.\n");
}

TEST_F(Drops, AGuestWhoIsWaitedForCanBeKickedOrBannedAndOnlySoManyWait) {
  server.core.env.settings.connections_per_address = 2;
  std::vector<std::string> resumes;
  for (int guests = 0; guests < 3; ++guests) {
    Client& guest = server.connect("192.0.2.1");
    resumes.push_back(enter_as_guest(guest));
    guest.drop();
  }
  const auto name = [&](std::size_t index) {
    return resumes[index].substr(7, resumes[index].find('-') - 7);
  };
  EXPECT_EQ(server.core.players.find_named(name(0)), nullptr);
  server.core.env.settings.connections_per_address = 0;
  Client& cy = player("cy", mud::Role::Admin);
  for (const auto& [index, line] :
       {std::pair(1U, "kick " + name(1)), {2U, "ban " + name(2) + " 1h rude"}}) {
    EXPECT_NE(server.core.players.find_named(name(index)), nullptr);
    cy.type({line});
    EXPECT_THAT(server.connect().ask(resumes[index]), StartsWith("That token is wrong"));
  }
}

TEST_F(Drops, AnAccountKeepsItsPartyInTownForHalfAnHour) {
  Client& cy = player("cy");
  cy.type({"party create"});
  const std::string town_code = server.code_of("cy");
  player("di").type({"join " + town_code});
  cy.drop();
  server.wait(minutes(29));
  EXPECT_THAT(server.log_in("cy").ask("party"), AllOf(HasSubstr(town_code), HasSubstr("Di")));
}

TEST_F(Drops, AVoteEndsOnTimeThoughAMemberOnlyTalks) {
  ann.ask("north");
  server.wait(seconds(29));
  EXPECT_THAT(bea.ask("say not yet"), Not(HasSubstr("Shed")));
  server.wait(seconds(1));
  EXPECT_THAT(
      bea.read(),
      StartsWith(
          "Time is up for the vote, so those who have voted decide.\nThe party goes north."));
}

TEST_F(Drops, AVoteThatEndedLeavesNoTimerForTheNext) {
  ann.type({"north"});
  server.wait(seconds(20));
  bea.type({"north"});
  ann.ask("south");
  server.wait(seconds(29));
  EXPECT_EQ(ann.read(), "");
}

TEST_F(Drops, WhoeverFollowsIsPlaying) {
  ann.type({"party mode leader"});
  for (int step = 0; step < 10; ++step) {
    ann.type({step % 2 == 0 ? "north" : "south"});
    server.wait(seconds(20));
  }
  EXPECT_THAT(ann.ask("look"), HasSubstr("Also here: Bea.\n"));
}

TEST(Presence, WhoeverFightsOnAutoIsPlaying) {
  Farmed farm(Farm{R"("hero": {"stats": {"hp": 999, "damage": 1}})",
                   R"("npcs": [{"id": "ox", "name": "ox", "stats": {"hp": 999, "damage": 1}}])"});
  farm.player("bea").type({"join " + farm.server.code_of("ann"), "auto"});
  farm.ann.type({"auto", "attack ox"});
  farm.server.wait(seconds(100));
  EXPECT_THAT(farm.ann.ask("look"), HasSubstr("Also here: Bea.\n"));
}

TEST(Presence, APartysCodeWorksFromAnotherRoomWithDirections) {
  Farmed farm(Farm{kShared});
  farm.ann.type({"party create", "north"});
  EXPECT_EQ(farm.player("bea").ask("join " + farm.server.code_of("ann")),
            "You join Ann's party.\nAnn is at Shed. To get there: north.\n");
}

TEST(Presence, WhoeverFellWhileAwayIsToldAndWhereTheirThingsAre) {
  Farmed farm(Farm{
      R"("mode": "shared", "round-seconds": 1, "fall-penalty": "drop-items")",
      R"("items": [{"id": "spade", "name": "spade", "destination": "inventory"}])",
      R"("npcs": [{"id": "boar", "name": "boar", "aggressive": true, "stats": {"hp": 99, "damage": 4}}])"});
  farm.ann.type({"take spade", "north"});
  farm.ann.drop();
  farm.server.wait(seconds(8));
  EXPECT_THAT(farm.server.log_in("ann").read(),
              AllOf(HasSubstr("You fell while you were away"),
                    HasSubstr("Your things stayed where you fell: Shed.")));
  EXPECT_THAT(farm.server.log_in("ann").read(), Not(HasSubstr("You fell")));
}

TEST_F(Drops, LeavingAThingLeavesNoParty) {
  EXPECT_THAT(ann.ask("leave shop"), StartsWith("You vote to go north"));
  EXPECT_THAT(ann.ask("leave moon"), StartsWith("To walk out, name a direction"));
  EXPECT_EQ(server.code_of("ann"), code);
  EXPECT_THAT(ann.ask("leave party"), StartsWith("You leave the party"));
}

TEST_F(Drops, TheLastMemberIsAskedBeforeTheAdventureIsLost) {
  ann.type({"take spade"});
  EXPECT_THAT(bea.ask("leave"), StartsWith("You leave the party"));
  for (const char* answer : {"n", "", "look"}) {
    EXPECT_THAT(ann.ask("leave"), HasSubstr("this ends the adventure"));
    EXPECT_EQ(ann.last_prompt, "Go ahead? (y/n) ");
    EXPECT_THAT(ann.ask(answer), StartsWith("Nothing has changed."));
    EXPECT_EQ(server.code_of("ann"), code);
  }
  ann.type({"leave"});
  EXPECT_THAT(ann.ask("y"), StartsWith("You give up the adventure."));
}

TEST_F(Drops, SoIsALoneGuestWhoQuitsAndABuilderWhoResetsASharedWorld) {
  Client& guest = server.connect();
  guest.type({"guest", "take coin", "play farm", "take spade"});
  EXPECT_THAT(guest.ask("quit"), HasSubstr("'register NAME'"));
  guest.type({"no"});
  EXPECT_NE(guest.receiver, nullptr);

  Client& cy = player("cy", mud::Role::Builder);
  const std::string before = cy.ask("look");
  EXPECT_THAT(cy.ask("reset game"), StartsWith("This resets the whole world"));
  cy.type({"n"});
  EXPECT_EQ(cy.ask("look"), before);
  cy.type({"reset game", "y"});
  EXPECT_THAT(cy.ask("look"), HasSubstr("copper coin (x2)"));
}

}  // namespace
}  // namespace test
