#include "tests/support/hamlet.h"

namespace test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Wins = Hamlet;
using Bank = Hamlet;
using Achievements = Hamlet;
using Classes = Hamlet;
using Parking = Hamlet;
using Checkpoints = Hamlet;

TEST_F(Wins, TheHomeWorldHearsOfEachOnceAndDecidesTheReward) {
  Client& ann = player("ann");
  EXPECT_EQ(ann.ask("boast"), "Of what?\n");
  EXPECT_THAT(
      ann.ask_each({"play errand", "finish"}),
      AllOf(HasSubstr("You earn the title \"the Prompt\"."), EndsWith("The hamlet cheers.\n")));
  EXPECT_EQ(ann.ask("boast"), "All true.\n");
  ann.type({"play errand", "finish", "play errand", "fail", "play pit", "leave"});
  quit(ann);
  crash();
  EXPECT_EQ(player("ann").ask_each({"i", "balance"}),
            "You carry: tin cup.\nYou have 20 gold.\nYou have 0 gold in the bank, and 20 in your "
            "purse.\n");
}

TEST_F(Wins, OneThatACrashUndoesIsStillThereToWin) {
  player("ann").type({"play errand", "save", "finish"});
  crash();
  Client& ann = player("ann");
  EXPECT_THAT(greeting, HasSubstr("Lane"));
  ann.type({"finish", "save"});
  crash();
  EXPECT_THAT(player("ann").ask("balance"), HasSubstr("and 10 in your purse"));
}

TEST_F(Wins, AMemberWhoIsAwayIsRewardedWhenTheyComeBack) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  bob.type({"beg"});
  ann.type({"play errand"});
  bob.type({"join " + server->code_of("ann")});
  quit(bob);
  quit(ann);
  server->wait(std::chrono::minutes(3));
  ASSERT_EQ(count("SELECT count(*) FROM heroes"), 2);
  player("ann").type({"finish"});
  server->wait(std::chrono::hours(1));
  EXPECT_THAT(player("bob").ask("balance"), HasSubstr("and 30 in your purse"));
  EXPECT_THAT(greeting, HasSubstr("The hamlet cheers."));
}

TEST_F(Wins, AGameThatABuildersVerbHasTouchedGivesNothing) {
  EXPECT_THAT(
      player("ann", mud::Role::Builder).ask_each({"play errand", "heal", "finish", "boast"}),
      AllOf(HasSubstr("earns no reward"), Not(HasSubstr("cheers")), EndsWith("Of what?\n")));
}

TEST_F(Bank, KeepsGoldAndThingsAndGivesItsReceiptOnlyOnceTheyAreOnDisk) {
  Client& ann = player("ann");
  ann.type({"beg", "take pebble", "take bag", "put pebble in bag"});
  EXPECT_EQ(ann.ask("deposit 5"), "You deposit 5 gold, and now have 5 in the bank.\n");
  EXPECT_EQ(ann.ask("deposit bag"), "You put in your locker: bag.\n");
  server->worker.holding = true;
  EXPECT_EQ(ann.ask("deposit 2"), "");
  crash();
  Client& back = player("ann");
  EXPECT_EQ(
      back.ask_each({"balance", "locker"}),
      "You have 5 gold in the bank, and 15 in your purse.\nYour locker holds 1 of 30: bag.\n");
  EXPECT_THAT(player("bob").ask_each({"withdraw 1", "withdraw bag"}),
              "You do not have so much in the bank.\nThere is no \"bag\" in your locker.\n");
  quit(back);
  EXPECT_THAT(player("ann").ask_each({"withdraw all", "withdraw bag", "look in bag"}),
              AllOf(StartsWith("You withdraw 5 gold, and have 0 left in the bank.\nYou take from "
                               "your locker: bag.\n"),
                    HasSubstr("pebble")));
}

TEST_F(Bank, RefusesWhatMakesNoSense) {
  Client& ann = player("ann");
  ann.type({"beg"});
  for (const char* line : {"deposit 21", "deposit -5", "deposit 0", "withdraw -5",
                           "deposit 99999999999999999999", "deposit", "deposit teller"}) {
    EXPECT_NE(ann.ask(line), "") << line;
    EXPECT_EQ(ann.ask("balance"), "You have 0 gold in the bank, and 20 in your purse.\n") << line;
  }
  EXPECT_THAT(ann.ask_each({"north", "deposit 5"}), EndsWith("There is no bank here.\n"));
}

TEST_F(Bank, DoesNotTurnALentKitIntoEarnedGold) {
  edit_hamlet({{R"("classless": true,)", R"("classless": true, "hero": {"gold": 8},)"}});
  Client& ann = player("ann");
  Client& visitor = guest();
  visitor.type({"deposit 8", "withdraw 8", "give 8 gold to ann"});
  ASSERT_THAT(ann.ask("balance"), HasSubstr("and 16 in your purse"));
  visitor.type({"quit"});
  EXPECT_THAT(ann.ask("balance"), HasSubstr("and 8 in your purse"));
}

TEST_F(Achievements, AreEarnedOnceAndSomeAreSecretUntilThen) {
  Client& ann = player("ann");
  EXPECT_EQ(
      ann.ask("achievements"),
      "You have earned 0 of 2 achievements.\n  Thrift: Bank 15 gold.\nOne more is a secret.\n");
  EXPECT_THAT(ann.ask_each({"beg", "deposit all"}),
              AllOf(HasSubstr("Achievement: Thrift.\n"), HasSubstr("You reach level 2!")));
  EXPECT_THAT(ann.ask_each({"withdraw all", "deposit all", "play errand", "finish"}),
              Not(HasSubstr("Achievement")));
  EXPECT_THAT(ann.ask_each({"play errand", "achievements", "finish"}),
              AllOf(HasSubstr("earned 1 of 2"), HasSubstr("Achievement: Twice.")));
}

TEST_F(Classes, InAClasslessWorldComeFromATrainer) {
  Client& ann = player("ann");
  EXPECT_THAT(greeting, Not(HasSubstr("Choose a class")));
  EXPECT_THAT(ann.ask("class guard"), StartsWith("You have no class yet."));
  EXPECT_THAT(ann.ask_each({"north", "drill", "wield pike", "study"}),
              AllOf(HasSubstr("Your class is Clerk."), HasSubstr("pike")));
  EXPECT_THAT(ann.ask("equipment"), StartsWith("Your hand is free."));
}

TEST_F(Parking, PutsAnAdventureAsideAcrossAnotherAndACrash) {
  Client& ann = player("ann");
  EXPECT_EQ(ann.ask("park"), "Only an adventure can be parked.\n");
  EXPECT_THAT(ann.ask_each({"play errand", "take parcel", "north", "park"}),
              AllOf(HasSubstr("Cobbles."), HasSubstr("The Errand is parked")));
  ann.type({"play errand", "park"});
  server->wait(std::chrono::seconds(20));
  EXPECT_EQ(server->core.instances.count(), 1U);
  crash();
  Client& back = player("ann");
  EXPECT_THAT(back.ask("resume"), HasSubstr("  2. The Errand (Lane), 0 seconds ago: Ann\n"));
  EXPECT_THAT(back.ask("resume errand"), StartsWith("Your parked adventures:"));
  EXPECT_THAT(back.ask_each({"resume 1", "i"}),
              AllOf(HasSubstr("Water."), EndsWith("You carry: parcel.\n")));
  EXPECT_THAT(back.ask("resume"), StartsWith("You are on an adventure."));
  back.type({"south", "finish", "resume forget 1", "y"});
  EXPECT_EQ(back.ask("resume"), "You have no adventure parked.\n");
  EXPECT_EQ(back.ask("boast"), "All true.\n");
}

TEST_F(Parking, OneMemberCanGoOnButCannotSpoilOrFinishItForTheOthers) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"play errand", "take parcel"});
  bob.type({"join " + server->code_of("ann")});
  EXPECT_THAT(bob.ask("park"), HasSubstr("Ann"));
  ann.type({"park", "leave"});
  EXPECT_THAT(bob.ask("resume"), StartsWith("Not all who parked it"));
  EXPECT_THAT(bob.ask("y"), HasSubstr("parcel"));
  bob.type({"take parcel", "north"});
  server->wait(std::chrono::seconds(1));
  crash();
  EXPECT_THAT(player("bob").ask_each({"i", "south", "finish", "resume"}),
              AllOf(HasSubstr("parcel"), HasSubstr("The hamlet cheers."),
                    EndsWith("You have no adventure parked.\n")));
  Client& back = player("ann");
  EXPECT_THAT(back.ask("resume"), StartsWith("Others have gone on from here without you"));
  EXPECT_THAT(back.ask_each({"y", "i"}),
              AllOf(HasSubstr("Ruts."), EndsWith("You carry: parcel.\n")));
}

TEST_F(Parking, ALatecomerWhoIsInvitedAndKickedStillHasIt) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"play errand"});
  bob.type({"join " + server->code_of("ann"), "take parcel"});
  ann.type({"park", "leave", "resume", "y", "invite bob"});
  EXPECT_THAT(bob.ask_each({"join ann", "y"}),
              AllOf(HasSubstr("Ruts."), HasSubstr("Also here: Ann")));
  ann.type({"party kick bob"});
  EXPECT_THAT(bob.ask_each({"resume", "y", "i"}), EndsWith("You carry: parcel.\n"));
}

TEST_F(Checkpoints, AWipedPartyGoesOnFromTheLastAtACost) {
  Client& ann = player("ann");
  EXPECT_THAT(ann.ask_each({"play errand", "take parcel", "camp"}),
              HasSubstr("Checkpoint: The Camp."));
  server->wait(std::chrono::seconds(1));
  crash();
  EXPECT_THAT(player("ann").ask_each({"north", "take stone", "drown"}),
              AllOf(HasSubstr("Defeat."), HasSubstr("at its last checkpoint, The Camp."),
                    HasSubstr("has added 51 to your time")));
  server->wait(std::chrono::seconds(1));
  crash();
  Client& back = player("ann");
  EXPECT_THAT(back.ask_each({"resume", "i"}),
              AllOf(HasSubstr("Ruts."), EndsWith("You carry: parcel.\n")));
  EXPECT_THAT(back.ask_each({"fail", "resume", "finish", "scores errand"}),
              AllOf(HasSubstr("The hamlet cheers."), HasSubstr("101")));
}

TEST_F(Checkpoints, FitAPartyThatHasChangedSince) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  Client& cy = player("cy");
  ann.type({"play errand"});
  bob.type({"join " + server->code_of("ann"), "take parcel", "camp", "leave"});
  cy.type({"join " + server->code_of("ann"), "fail"});
  EXPECT_EQ(bob.ask("resume"), "You have no adventure parked.\n");
  EXPECT_THAT(ann.ask("resume"), AllOf(HasSubstr("You see: parcel."), HasSubstr("Also here: Cy.")));
}

TEST_F(Checkpoints, AGuestHasThemForAsLongAsTheyStay) {
  Client& visitor = guest();
  visitor.type({"play errand", "take parcel", "camp", "fail"});
  server->wait(std::chrono::seconds(30));
  EXPECT_THAT(visitor.ask_each({"resume", "i"}), EndsWith("You carry: parcel.\n"));
  visitor.type({"fail"});
  server->wait(std::chrono::seconds(30));
  ASSERT_EQ(count("SELECT count(*) FROM games WHERE NOT shared"), 1);
  quit(visitor);
  EXPECT_EQ(count("SELECT count(*) FROM games WHERE NOT shared"), 0);
}

TEST_F(Parking, WhatIsGivenUpOrPushedOutIsDeleted) {
  Client& ann = player("ann");
  for (int round = 0; round < 12; ++round) {
    ann.type({"play errand", "camp", "fail"});
  }
  server->wait(std::chrono::seconds(30));
  EXPECT_EQ(count("SELECT count(*) FROM games WHERE NOT shared"), 10);
  ann.type({"resume forget 3", "y"});
  server->wait(std::chrono::seconds(30));
  EXPECT_EQ(count("SELECT count(*) FROM games WHERE NOT shared"), 9);
}

TEST_F(Checkpoints, WithNoneALossIsTheEnd) {
  EXPECT_THAT(player("ann").ask_each({"play errand", "fail", "resume"}),
              EndsWith("You have no adventure parked.\n"));
}

}  // namespace
}  // namespace test
