#include <gmock/gmock.h>

#include "mud/commands/verb_table.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Ann, alone at the gate of the Keep.
class Commands : public testing::Test {
 protected:
  Commands() { ann.type({"play keep"}); }

  std::string ask(const std::string& line) { return ann.ask(line); }

  TestServer server;
  Client& ann = server.log_in("ann");
};

std::string meaning(const char* word) {
  std::string names;
  for (const mud::Verb* verb : verbs().starting(word)) {
    names += (names.empty() ? "" : " ") + std::string(verb->name);
  }
  return names;
}

TEST(VerbTable, DirectionsAndDikuHabitsWinOverPrefixes) {
  for (const auto& [typed, verb] :
       std::vector<std::pair<const char*, const char*>>{{"s", "south"},
                                                        {"w", "west"},
                                                        {"?", "help"},
                                                        {"so", "south"},
                                                        {"do", "down"},
                                                        {"ea", "east"},
                                                        {"northe", "northeast"},
                                                        {"sa", "say"},
                                                        {"sc", "score"},
                                                        {"con", "consider"},
                                                        {"ex", "exits"},
                                                        {"exa", "examine"},
                                                        {"k", "attack"},
                                                        {"inv", "inventory"},
                                                        {"t", "tell"},
                                                        {"lo", "lock look loot lose"}}) {
    EXPECT_EQ(meaning(typed), verb) << typed;
  }
}

TEST_F(Commands, ASlipOrADoubtGetsAHint) {
  EXPECT_EQ(ask("lok"), "There is no command \"lok\". Did you mean 'look'?\n");
  EXPECT_EQ(ask("atack"), "There is no command \"atack\". Did you mean 'attack'?\n");
  EXPECT_EQ(ask("xyzzy"), "There is no command \"xyzzy\". 'commands' lists them.\n");
  EXPECT_EQ(ask("qu"), "That could be 'quaff', 'quests' or 'quit'.\n");
  EXPECT_EQ(ask("qui"), "If you mean 'quit', type it in full.\n");
  EXPECT_EQ(ask("leav"), "If you mean 'leave', type it in full.\n");
  EXPECT_EQ(ask("drop"), "Usage: drop THING\n");
  EXPECT_EQ(ask("play kep"), "You are on an adventure. Finish it, or 'leave' it, first.\n");
}

TEST_F(Commands, ThereAreManyWaysToTakeAThing) {
  for (const char* line : {"take sword", "GET the Long Sword", "grab lo", "pickup sw long",
                           "pick up a sword", "pick sword up", "take it", "wield sword"}) {
    EXPECT_EQ(ask(line), "You take the long sword.\n") << line;
    ask("drop sword");
  }
}

TEST_F(Commands, ANameMayHaveAPrepositionInIt) {
  EXPECT_EQ(ask("take torch on the wall"), "You take the torch on the wall.\n");
  EXPECT_EQ(ask("use torch on the wall"), "Nothing happens.\n");
  EXPECT_EQ(ask("use torch on the wall on cat"), "You see no \"cat\" here.\n");
}

TEST_F(Commands, OrdinalsAndAll) {
  EXPECT_EQ(ask("take 3.club"), "You see no \"3.club\" here.\n");
  EXPECT_EQ(ask("take 2.club"), "You take the club.\n");
  EXPECT_EQ(
      ask("take all"),
      "You take the long sword.\nYou take the club.\nYou take the iron key.\n"
      "You can't take the torch on the wall: your hand is full. Drop the long sword\nfirst.\n");
  EXPECT_EQ(ask("i"), "In your hand: long sword.\nYou carry: club (x2), iron key.\n");
  EXPECT_EQ(ask("drop all.club"), "You drop the club.\nYou drop the club.\n");
  EXPECT_EQ(ask("drop all.club"), "There is nothing to drop.\n");
  EXPECT_EQ(ask("examine all"), "One thing at a time.\n");
}

TEST_F(Commands, AsksWhichAndTakesANumberAWordOrAnotherCommand) {
  ask("east");
  const std::string question = "Which do you mean: (1) silver spoon or (2) silver key?\n";
  EXPECT_EQ(ask("take silver"), question);
  EXPECT_EQ(ask("i"), "You are carrying nothing.\n");
  EXPECT_EQ(ask("x silver"), question);
  EXPECT_EQ(ask("2"), "You see nothing special about the silver key.\n");
  EXPECT_EQ(ask("take silver"), question);
  EXPECT_EQ(ask("the spoon"), "You take the silver spoon.\n");
  EXPECT_EQ(ask("take creme"), "You take the crème bun.\n");
}

TEST_F(Commands, AHiddenThingShowsNowhereUntilItIsRevealed) {
  EXPECT_THAT(ask("east"), Not(HasSubstr("ring")));
  EXPECT_EQ(ask("take ring"), "You see no \"ring\" here.\n");
  EXPECT_THAT(ask("twidle ring"),
              AllOf(StartsWith("There is no command"), Not(HasSubstr("twiddle"))));
  ann.type({"take bun", "take spoon"});
  EXPECT_EQ(ask("give spoon dog"), "It is no use giving the silver spoon to the old dog.\n");
  EXPECT_EQ(ask("give dog the bun"),
            "You give the crème bun to the old dog.\nThe dog digs.\nThat reveals the gold ring.\n");
  EXPECT_EQ(ask("i"), "You carry: silver spoon.\n");
  EXPECT_EQ(ask("twidle ring"), "There is no command \"twidle\". Did you mean 'twiddle'?\n");
  EXPECT_EQ(ask("twiddle"), "It hums.\n");
}

TEST_F(Commands, MoveIsTheRugsIfItIsNamedAndOtherwiseADirection) {
  EXPECT_THAT(ask("move north"), testing::EndsWith("[ Exits: north south ]\n"));
  EXPECT_EQ(ask("down"), "You can't go that way.\n");
  EXPECT_EQ(ask("look down"), "You see nothing special that way.\n");
  EXPECT_EQ(ask("move rug"), "You move the rug.\nThat reveals a way down.\n");
  EXPECT_EQ(ask("exits"),
            "The oak door (north) is locked.\nSouth: Gate (distance 2).\nDown: Crypt.\n");
}

TEST_F(Commands, AWorldsOwnVerbMayBeShortenedAndARoomNamed) {
  EXPECT_THAT(ask("go to the hall"), StartsWith("Hall\n"));
  EXPECT_EQ(ask("mov rug"), "You move the rug.\nThat reveals a way down.\n");
}

TEST_F(Commands, UsingAThingOnACreatureGivesItOrStrikesWithIt) {
  ann.type({"take sword", "east", "take bun"});
  EXPECT_EQ(ask("give dog bone"), "You are not carrying \"bone\".\n");
  EXPECT_THAT(ask("use bun on dog"), StartsWith("You give the crème bun to the old dog.\n"));
  EXPECT_THAT(ask("use sword on dog"), HasSubstr("The old dog dies.\n"));
}

TEST_F(Commands, DifferentActionsYieldDifferentParts) {
  ann.type({"north", "take stool"});
  EXPECT_EQ(ask("throw stool"), "You throw the stool.\nThe stool comes apart, leaving: seat.\n");
  ann.type({"leave", "y", "play keep", "north"});
  EXPECT_EQ(ask("break stool"),
            "You break the stool.\nThe stool comes apart, leaving: stool leg, seat.\n");
  EXPECT_EQ(ask("take rug"), "You can't carry the rug.\n");
}

TEST_F(Commands, AKeyWorksOnlyAtItsDoorAndIsKept) {
  ann.type({"take key", "take club"});
  EXPECT_EQ(ask("use key"), "Nothing happens here.\n");
  ask("north");
  EXPECT_EQ(ask("look n"), "Solid.\nThe oak door (north) is locked.\n");
  EXPECT_EQ(ask("use key on south"), "Nothing happens.\n");
  EXPECT_EQ(ask("unlock door with club"), "The club does not fit the oak door.\n");
  ask("drop key");
  EXPECT_EQ(ask("open door"), "You would have to 'take' the iron key first.\n");
  EXPECT_EQ(ask("use key"), "You would have to 'take' the iron key first.\n");
  ask("take key");
  EXPECT_EQ(ask("open door"),
            "You use the iron key on the oak door.\nThe oak door is now unlocked.\n");
  EXPECT_EQ(ask("unlock door"), "The oak door is not locked.\n");
  EXPECT_THAT(ask("i"), HasSubstr("iron key"));
  EXPECT_THAT(ask("go through the door"), StartsWith("Throne Room\n"));
}

TEST_F(Commands, TheFirstStatusInFileOrderPicksTheDescription) {
  ann.type({"take torch"});
  EXPECT_THAT(ask("north"), StartsWith("Hall\nBanners.\n"));
  ann.type({"drop torch"});
  EXPECT_THAT(ask("look around"), StartsWith("Hall\nDarkness.\n"));
  ann.type({"take torch", "south", "east"});
  EXPECT_EQ(ask("read note"), "It says: boo.\n");
  ask("west");
  EXPECT_THAT(ask("north"),
              AllOf(StartsWith("Hall\nSpooky.\n"), testing::EndsWith("The torch goes out.\n")));
}

TEST_F(Commands, AliasesExpandOnceAndLast) {
  ann.type({"alias a br", "alias br a", "alias hi say hello"});
  EXPECT_EQ(ask("a"), "Break what?\n");
  EXPECT_EQ(ask("alias quit look"), "That word cannot be an alias.\n");
  ann.type({"leave", "quit"});
  Client& again = server.log_in("ann");
  EXPECT_EQ(again.ask("hi there"), "You say, \"hello there\"\n");
  again.type({"unalias hi"});
  EXPECT_EQ(again.ask("alias"), "Alias a: br\nAlias br: a\n");
}

TEST_F(Commands, HelpFindsAVerbByAliasOrPrefix) {
  EXPECT_THAT(ask("help k"),
              StartsWith("Usage: attack [CREATURE] [with WEAPON]\nAlso: kill, k, hit\n"));
  EXPECT_EQ(ask("?inv"), ask("help inventory"));
  EXPECT_EQ(ask("help partys"), "There is no help on \"partys\". Did you mean 'help party'?\n");
}

TEST(RandomCommands, NeverFailInTheServerOrSendAControlCharacter) {
  std::vector<std::string> verbs{"play keep",
                                 "play pit",
                                 "play green",
                                 "party create",
                                 "party mode",
                                 "party kick",
                                 "party leader",
                                 "n",
                                 "n",
                                 "e",
                                 "d",
                                 "w",
                                 "take all",
                                 "attack",
                                 "move",
                                 "wave",
                                 "1",
                                 ""};
  for (const mud::Topic& topic : test::verbs().topics()) {
    for (const mud::Verb& verb : topic.verbs) {
      verbs.emplace_back(verb.name);
    }
  }
  const std::vector<std::string> words{
      "",         "",       "",     "",     "all",    "it",     "2.",    "0.x", "me",
      "ann",      "bob",    "cy",   "key",  "door",   "rug",    "stool", "s",   "silver",
      "on",       "with",   "from", "to",   "up",     "rat",    "vote",  "3",   "\x1b[2J",
      "\x01\x04", "{text}", "`",    "\xff", "\u0301", "\u200d", "."};
  const std::vector<std::string> names{"ann", "bob", "cy"};
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    TestServer server(test_settings(), test_worlds(), seed);
    world::Dice dice{seed};
    std::vector<Client*> clients(names.size() + 1);
    for (int step = 0; step < 1500; ++step) {
      const std::size_t who = dice.below(clients.size());
      Client*& client = clients[who];
      std::string line = verbs[dice.below(verbs.size())];
      if (client == nullptr || client->receiver == nullptr) {
        client = who < names.size() ? &server.log_in(names[who]) : &server.connect();
        line = "guest";
      } else if (const std::uint64_t roll = dice.below(40); roll == 0) {
        client->drop();
      } else if (roll < 3) {
        server.wait(std::chrono::seconds(dice.below(70)));
      } else if (roll < 6) {
        line = "join " + server.code_of(names[dice.below(names.size())]);
      } else {
        for (std::uint64_t count = dice.below(4); count > 0; --count) {
          line += " " + words[dice.below(words.size())];
        }
      }
      client->type({line});
      const std::string output = client->read();
      ASSERT_EQ(server.core.env.metrics.faults, 0) << seed << ": " << line;
      ASSERT_TRUE(std::none_of(output.begin(), output.end(),
                               [](char c) { return c >= 0 && c < ' ' && c != '\n'; }))
          << seed << ": " << line;
    }
  }
}

}  // namespace
}  // namespace test
