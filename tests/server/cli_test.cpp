#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/process.h"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kWinKeep =
    "take sword\ntake key\nnorth\nunlock door\nnorth\nauto\nattack troll\n";

class Cli : public testing::Test {
 protected:
  Ran run(const std::vector<std::string>& arguments, const std::string& input = "") {
    return rushlight(arguments, home, input);
  }

  Scratch home;
  const std::string keep = source_path("tests/worlds/keep.json");
};

TEST_F(Cli, WrongUsageIsStatusTwoWithAHint) {
  const Ran slip = run({"chek"});
  EXPECT_EQ(slip.status, 2);
  EXPECT_EQ(slip.errors, "rushlight: unknown command 'chek'; did you mean 'check'?\n");
  EXPECT_THAT(run({"check", "town", "--jsno"}).errors,
              StartsWith("rushlight: unknown flag '--jsno'; did you mean '--json'?\n"));
  for (const std::vector<std::string>& wrong :
       std::vector<std::vector<std::string>>{{},
                                             {"check"},
                                             {"play"},
                                             {"play", "town", "--seed", "x"},
                                             {"play", "town", "--lang", "xx"},
                                             {"serve", "stray"},
                                             {"serve", "--game.turn_seconds=-1"},
                                             {"account", "grant", "ann", "king"}}) {
    EXPECT_EQ(run(wrong).status, 2) << testing::PrintToString(wrong);
  }
  EXPECT_THAT(run({"serve", "--help"}).output, HasSubstr("--server.listen=127.0.0.1:4000\n"));
}

TEST_F(Cli, ImportWritesAWorldThatChecksAndNeverOverwrites) {
  const std::vector<std::string> arguments{
      "import", "circle", source_path("tests/areas/circle"), "--out", "worlds/toll", "--json"};
  const Ran first = run(arguments);
  EXPECT_EQ(first.status, 0) << first.errors;
  EXPECT_THAT(
      first.output,
      HasSubstr(
          R"("read":{"zones":2,"rooms":5,"exits":8,"mobs":3,"objects":9,"resets":21,"shops":1})"));
  EXPECT_THAT(first.output, HasSubstr(R"({"kind":"special procedures","count":1})"));
  EXPECT_THAT(read_file(home.path("worlds/toll/030-tollgate.json")),
              HasSubstr(R"({"id": "3002", "name": "The Smithy", "west": "3001"})"));
  EXPECT_THAT(read_file(home.path("worlds/toll/credits/CREDITS")), StartsWith("These areas"));
  const Ran checked = run({"check", "worlds/toll"});
  EXPECT_EQ(checked.output + checked.errors, "toll: ok, 5 rooms, 7 exits, 9 items, 4 npcs\n");

  EXPECT_EQ(run({"map", "worlds/toll", "--zone", "under", "--out", "a.svg"}).status, 0);
  EXPECT_THAT(
      run({"map", "worlds/toll", "--zone", "toll", "--out", "a.svg"}).errors,
      EndsWith("several zones; give one of these ids:\n  30  Tollgate\n  31  Under Tollgate\n"));
  const Ran again = run(arguments);
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.errors, HasSubstr("exists already, and is left as it is"));
}

TEST_F(Cli, ImportOfAFileCutShortIsStatusOneWithTheRestWritten) {
  home.write("cut.are", "#AREA {1 2} Tests Cut~\n#ROOMS\n#1\nWhole~\n~\n0 0 0\nS\n#2\nCut~\n~\n0");
  const Ran cut = run({"import", "rom", "cut.are", "--out", "cut"});
  EXPECT_EQ(cut.status, 1);
  EXPECT_THAT(cut.errors, HasSubstr("cut.are:11:2: error: room 2 is left out: the file ends where "
                                    "the room's flags should be\n"));
  EXPECT_EQ(run({"check", "cut"}).status, 0);
  EXPECT_EQ(run({"import", "smaug", "cut.are", "--out", "other"}).status, 2);
}

TEST_F(Cli, ImportFindsOrIsToldTheEncodingAndSaysWhich) {
  // Windows-1251.
  home.write("1.wld",
             "#100\n\xcc\xe5\xeb\xfc\xed\xe8\xf6\xe0~\n\xd1\xf2\xe0\xf0\xe0\xff "
             "\xec\xe5\xeb\xfc\xed\xe8\xf6\xe0 \xf1\xf2\xee\xe8\xf2 \xed\xe0 "
             "\xe1\xe5\xf0\xe5\xe3\xf3 \xf0\xe5\xea\xe8, \xe8 \xea\xee\xeb\xe5\xf1\xee "
             "\xe4\xe0\xe2\xed\xee \xed\xe5 \xe2\xe5\xf0\xf2\xe8\xf2\xf1\xff.\n~\n1 0 0\nS\n$\n");
  const auto imported = [&](const std::string& out, const std::vector<std::string>& flags) {
    std::vector<std::string> arguments{"import", "circle", "1.wld", "--json", "--out", out};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Ran ran = run(arguments);
    return ran.output + ran.errors + run({"play", out, "--plain"}).output;
  };
  EXPECT_THAT(imported("found", {}), AllOf(HasSubstr("WINDOWS-1251"), HasSubstr("Мельница")));
  EXPECT_THAT(imported("told", {"--encoding", "ISO-8859-1"}),
              AllOf(HasSubstr("ISO-8859-1"), HasSubstr("Ìåëüíèöà")));
  EXPECT_THAT(imported("wrong", {"--encoding", "Klingon"}), HasSubstr("'Klingon'"));
  home.write("1.wld", "#100\nA café~\nIt is shut.\n~\n1 0 0\nS\n$\n");
  EXPECT_THAT(imported("plain", {}), HasSubstr("A café"));
}

TEST_F(Cli, CheckReportsEachWorldAsTextOrJson) {
  home.write("bad.json", "{\"graph\": [{\"id\": \"a\", \"name\": \"A\"}], \"room\": {}}");
  const Ran text = run({"check", keep, "bad.json", "twon"});
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.output, StartsWith("keep: ok, 5 rooms, 8 exits, 13 items, 3 npcs\n"));
  EXPECT_THAT(
      text.errors,
      EndsWith("twon:1:1: error: no such file, folder or bundled world; did you mean 'town'?\n"));
  EXPECT_EQ(run({"check", "--json", "bad.json"}).output,
            R"({"worlds":[{"id":"bad","errors":[{"file":"bad.json","line":1,"column":19,)"
            R"("message":"the node 'a' has no description under 'rooms'"}],)"
            R"("warnings":[{"file":"bad.json","line":1,"column":39,)"
            R"("message":"unknown key 'room' in a world; did you mean 'rooms'?"}],)"
            R"("counts":{"rooms":1,"exits":0,"items":0,"npcs":0}}]})"
            "\n");
  EXPECT_EQ(run({"check", "town", "sluice"}).status, 0);
}

TEST_F(Cli, PlayGivesTheSameBytesForTheSameSeedAndInput) {
  const Ran first = run({"play", keep, "--seed", "7"}, kWinKeep);
  EXPECT_EQ(first.status, 0);
  EXPECT_THAT(first.output, HasSubstr("Initiative:"));
  EXPECT_EQ(run({"play", keep, "--seed", "7"}, kWinKeep).output, first.output);
  EXPECT_NE(run({"play", keep, "--seed", "8"}, kWinKeep).output, first.output);
}

TEST_F(Cli, PlayStopsAtTheEndOfTheGameOrOfItsInput) {
  EXPECT_THAT(run({"play", keep}, kWinKeep + std::string("look\n")).output,
              EndsWith("\nDefeat.\n"));
  const Ran cut_short = run({"play", keep, "--plain"}, "\xef\xbb\xbfwho\r\ni");
  EXPECT_EQ(cut_short.status, 0);
  EXPECT_THAT(cut_short.output, EndsWith("<10/10hp> who\nThat works only on a server.\n"
                                         "<10/10hp> i\nYou are carrying nothing.\n<10/10hp> \n"));
}

TEST_F(Cli, PlayHasAnEmptyLineStandForTheClock) {
  const std::string green = source_path("tests/worlds/green.json");
  EXPECT_THAT(run({"play", green}, "n\nkill rat\n\nlook\n\n").output,
              Not(HasSubstr("The rat dies.")));
  EXPECT_THAT(run({"play", green}, "n\nkill rat\n\nkill rat\n\nrest\n\n").output,
              EndsWith("You feel fully rested.\n<10/10hp> \n"));
}

TEST_F(Cli, ALoneHeroWinsTheBundledAdventureWhateverTheDice) {
  const std::string walkthrough = read_file(source_path("tests/worlds/sluice-walkthrough.txt"));
  for (int seed = 1; seed <= 10; ++seed) {
    EXPECT_THAT(run({"play", "sluice", "--seed", std::to_string(seed)}, walkthrough).output,
                EndsWith("\nVictory!\n"))
        << seed;
  }
}

TEST_F(Cli, AccountWorksOnTheStoreOfARunningServer) {
  home.write("config.ini",
             "[store]\npath = store.db\n[accounts]\nhash_memory_kib = 8\nhash_passes = 1\n");
  Server server(home);
  server.sign_up("ann")->write("quit\n");
  server.sign_up("bob")->write("quit\n");
  EXPECT_EQ(run({"account", "grant", "ANN", "admin"}).status, 0);
  const Ran list = run({"account", "list"});
  EXPECT_EQ(list.output, "Ann\tadmin\nBob\tplayer\n");
  EXPECT_THAT(list.errors,
              AllOf(StartsWith("Using ./config.ini and the store /"), EndsWith("/store.db\n")));

  EXPECT_EQ(run({"account", "password", "ann"}, "short\n").status, 1);
  EXPECT_EQ(run({"account", "password", "ann"}, "a new password\r\n").status, 0);
  server.process.errors->expect("account command: password Ann");
  const std::unique_ptr<Stream> ann = server.connect();
  ann->write("connect ann a new password\n");
  ann->expect("Welcome back, Ann.");
  EXPECT_EQ(run({"account", "password", "ann"}, "yet another\n").status, 0);
  EXPECT_THAT(ann->read_to_end(), HasSubstr("has changed your password"));

  EXPECT_EQ(run({"account", "delete", "bob"}).status, 0);
  EXPECT_THAT(run({"account", "delete", "bob"}).errors,
              EndsWith("rushlight: there is no account 'bob'\n"));
  server.stop();
}

TEST_F(Cli, ServeStopsWithOneClearLineAndStatusOne) {
  const Server busy(home);
  const std::string address = "127.0.0.1:" + std::to_string(busy.port);
  home.write("file", "");
  home.write("worlds/town.json", "{");
  const Ran faulty = run({"serve", "--worlds.dir=worlds"});
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.errors, EndsWith("\nrushlight: the start world 'town' has errors\n"));
  home.write("drafts/town.json", Farm{R"("mode": "shared", "draft": true)"}.json());
  for (
      const auto& [flag, line] : std::vector<std::pair<std::string, std::string>>{
          {"--worlds.dir=drafts",
           R"(the start world 'town' (worlds.start) has "draft": true, but every new player enters it; remove that key)"},
          {"--server.name=x", "cannot listen on " + address + ": address already in use"},
          {"--store.path=file/x.db", "cannot open the store file/x.db: Not a directory"},
          {"--store.path=store.db", "cannot open the store store.db: another server is using it"},
          {"--worlds.dir=none", "cannot read the worlds in none: No such file or directory"},
          {"--worlds.start=twon",
           "the start world 'twon' (worlds.start) does not exist; did you mean 'town'?"},
          {"--worlds.start=sluice",
           R"(the start world 'sluice' (worlds.start) needs "mode": "shared")"},
          {"--server.motd=none", "none: cannot read it: No such file or directory"}}) {
    const Ran ran = run({"serve", "--server.listen=" + address, flag});
    EXPECT_EQ(ran.status, 1) << flag;
    EXPECT_THAT(ran.errors, EndsWith("\nrushlight: " + line + "\n"));
  }
  home.write("bad.ini", "[game]\nturn_seconds = soon\n");
  const Ran bad_config = run({"serve", "--config", "bad.ini"});
  EXPECT_EQ(bad_config.status, 1);
  EXPECT_THAT(bad_config.errors,
              StartsWith("bad.ini:2:1: error: game.turn_seconds must be a whole number"));
}

}  // namespace
}  // namespace test
