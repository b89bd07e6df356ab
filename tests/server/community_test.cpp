#include <csignal>
#include <cstdlib>
#include <regex>
#include <set>
#include <thread>

#include "tests/support/served.h"
#include "world/play/dice.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Community : public Served {
 protected:
  Community() {
    for (const std::string name : {"hamlet.json", "errand.json"}) {
      home.write("worlds/" + name, read_file(source_path("tests/worlds/" + name)));
    }
    flags = {"--worlds.dir=worlds",        "--worlds.start=hamlet",
             "--worlds.bundled=off",       "--limits.commands_per_second=0",
             "--limits.mail_per_minute=0", "--limits.games_per_minute=0"};
  }

  Ran account(std::vector<std::string> words) {
    words.insert(words.begin(), "account");
    words.emplace_back("--store.path=store.db");
    return rushlight(words, home);
  }
};

/// What the first group matches, each time.
std::vector<int> numbers_in(const std::string& text, const char* pattern) {
  const std::regex wanted(pattern);
  std::vector<int> numbers;
  for (std::sregex_iterator at(text.begin(), text.end(), wanted); at != std::sregex_iterator();
       ++at) {
    numbers.push_back(std::stoi((*at)[1]));
  }
  return numbers;
}

std::size_t times_in(const std::string& text, const char* pattern) {
  const std::regex wanted(pattern);
  return static_cast<std::size_t>(
      std::distance(std::sregex_iterator(text.begin(), text.end(), wanted), {}));
}

// Each win is worth 10 gold, and nothing else makes any. RUSHLIGHT_KILL_ROUNDS sets how many times.
TEST_F(Community, CrashesDuringMailBankingAndRewardsLoseAndDoubleNothing) {
  {
    Server first(home, flags);
    std::ignore = first.sign_up("bob");
    ask(*first.sign_up("ann"), "set width 1000\nplay errand\nfinish\nsave");
    first.stop();
  }
  const char* asked = std::getenv("RUSHLIGHT_KILL_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  world::Dice dice{1};
  std::string heard;
  int wins = 1;
  for (int round = 0; round <= (asked != nullptr ? std::stoi(asked) : 8); ++round) {
    SCOPED_TRACE(heard);
    const Server server(home, flags);
    const std::unique_ptr<Stream> ann = log_in(server, "ann");
    const std::unique_ptr<Stream> bob = log_in(server, "bob");
    const bool was_away = ask(*ann, "look").find("Ruts.") != std::string::npos;
    const std::string seen =
        ask(*ann, std::string(was_away ? "finish\n" : "") + "balance\nfinger\ninventory\nlocker");
    const int banked = numbers_in(seen, R"((\d+) gold in the bank)").at(0);
    const int won = numbers_in(seen, R"(Adventures won: (\d+))").at(0);
    ASSERT_EQ(banked + numbers_in(seen, R"((\d+) in your purse)").at(0), 10 * won);
    ASSERT_EQ(times_in(seen, "tin cup") + times_in(seen, R"(cup \()"), 1U) << seen;

    // Each lap ends with a receipt, which is given only once the lap is on disk.
    const std::vector<int> receipts = numbers_in(heard, R"(now have (\d+) in the bank)");
    const auto laps = static_cast<int>(receipts.size());
    ASSERT_THAT(won - wins, testing::AnyOf(laps, laps + 1));
    ASSERT_GE(banked, receipts.empty() ? 0 : receipts.back());
    const std::vector<int> letters =
        numbers_in(ask(*bob, "mail\nmail delete all\ny"), R"(ago: lap (\d+))");
    const std::size_t sent = times_in(heard, "is sent");
    ASSERT_THAT(letters.size(), testing::AnyOf(sent, sent + 1));
    for (std::size_t lap = 0; lap < letters.size(); ++lap) {
      ASSERT_EQ(letters[lap], lap);
    }

    wins = won;
    ask(*ann, "save");
    std::string lines;
    for (int lap = 0; lap < 20; ++lap) {
      lines += "mail bob lap " + std::to_string(lap) + "\nplay errand\n" +
               (lap % 2 == 0 ? "" : "save\n") + "finish\n" +
               (lap % 2 == 0 ? "deposit cup\n" : "withdraw cup\n") + "deposit 7\n";
    }
    ann->write(lines);
    std::this_thread::sleep_for(std::chrono::microseconds(dice.below(60'000)));
    server.process.signal(SIGKILL);
    heard = ann->read_to_end();
  }
  EXPECT_GT(wins, 1);
}

TEST_F(Community, ARestartInPlaceKeepsChannelsFriendsListingsAndAnOpenReport) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  ask(*ann,
      "channel create wardens\nfriends add bob\ntitle the Bold\nplay errand\ntake "
      "parcel\npark\nparties open Come");
  ask(*bob, "channel join wardens\nfriends add ann\nwardens before");
  ann->write("report bob\n");
  ann->expect("[wardens] before");
  server.process.signal(SIGUSR2);
  server.process.errors->expect("restarted as version");
  EXPECT_THAT(ask(*ann, "y\nwardens after\nresume\ninventory"),
              AllOf(HasSubstr("is with the admins"), HasSubstr("You carry: parcel.")));
  EXPECT_THAT(ask(*bob, "who\nfriends\nparties"),
              AllOf(HasSubstr("[wardens] Ann: after"), HasSubstr("Ann \"the Bold\""),
                    HasSubstr("Friends who are here: Ann."), HasSubstr("\"Come\"")));
  EXPECT_THAT(server.stop(), Not(HasSubstr("error")));
}

TEST_F(Community, OneAccountIsRestoredWhileTheRestPlayOn) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  ask(*bob, "mail ann first");
  ask(*ann, "beg\ntake pebble\ntake bag\nput pebble in bag\ndeposit 5");
  ASSERT_EQ(rushlight({"backup", "copy.db", "--store.path=store.db"}, home).status, 0);
  const std::string backup = read_file(home.path("copy.db"));
  ask(*ann, "give bag to bob\nwithdraw 5\ngive 20 gold to bob\nmail delete 1\nsave");
  ask(*bob, "mail ann second");

  EXPECT_EQ(account({"restore", "ann", "copy.db"}).output, "Ann is restored from copy.db.\n");
  ann->expect("has restored your account");
  EXPECT_THAT(ask(*log_in(server, "ann"), "balance\ntake pebble from bag\nmail"),
              AllOf(HasSubstr("5 gold in the bank, and 15"), HasSubstr("You take the pebble"),
                    HasSubstr("first"), HasSubstr("second")));
  EXPECT_THAT(ask(*bob, "balance\nlook in bag"),
              AllOf(HasSubstr("and 20 in"), HasSubstr("pebble")));
  EXPECT_EQ(read_file(home.path("copy.db")), backup);
  EXPECT_THAT(server.stop(), Not(HasSubstr("error")));
}

TEST_F(Community, AnAccountThatIsRestoredDuringAnAdventureKeepsItsPlaceThere) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  ask(*bob, "alias cash balance\nbeg\nsave");
  ASSERT_EQ(rushlight({"backup", "copy.db", "--store.path=store.db"}, home).status, 0);
  ask(*bob, "unalias cash\nbeg\nbeg\nplay errand\nparties open");
  std::smatch code;
  const std::string parties = ask(*ann, "parties");
  ASSERT_TRUE(std::regex_search(parties, code, std::regex("join [-\\w]+"))) << parties;
  ask(*ann, code.str());
  ASSERT_EQ(account({"restore", "bob", "copy.db"}).status, 0);
  bob->expect("has restored your account");
  EXPECT_THAT(ask(*ann, "park"), HasSubstr("is parked"));

  const std::unique_ptr<Stream> back = log_in(server, "bob");
  EXPECT_THAT(ask(*back, "cash\ndeposit 5"), HasSubstr("0 gold in the bank, and 20"));
  back->write("quit\n");
  back->read_to_end();
  EXPECT_THAT(ask(*log_in(server, "bob"), "cash\nresume\ny"),
              AllOf(HasSubstr("5 gold in the bank, and 15"), HasSubstr("Ruts.")));
}

TEST_F(Community, ADeletedAccountIsRestoredFromABackupOfTheFirstRelease) {
  home.write("store.db", read_file(source_path("tests/stores/version-3.sqlite")));
  home.write("copy.db", read_file(source_path("tests/stores/version-3.sqlite")));
  const std::string before = account({"export", "bob"}).output;
  EXPECT_THAT(before, HasSubstr(R"("world":"green")"));
  account({"delete", "bob"});
  EXPECT_THAT(account({"restore", "rob", "copy.db"}).errors,
              HasSubstr("there is no account 'rob'"));
  EXPECT_THAT(account({"restore", "bob", "none.db"}).errors,
              HasSubstr("there is no backup at none.db"));
  ASSERT_EQ(account({"restore", "bob", "copy.db"}).status, 0);
  EXPECT_EQ(numbers_in(account({"export", "bob"}).output, R"("created":(\d+))"),
            numbers_in(before, R"("created":(\d+))"));
  flags[1] = "--worlds.start=green";
  Server server(home, flags);
  EXPECT_THAT(ask(*server.connect(), "connect bob correct horse\ninventory"),
              HasSubstr("In your hand: plank."));
  server.stop();
}

TEST_F(Community, ASoloGameIsKeptInItsFileAndGoesOnFromACheckpoint) {
  const auto play = [&](const char* world, const char* lines) {
    return rushlight({"play", std::string("worlds/") + world, "--save", "game.json"}, home, lines);
  };
  EXPECT_THAT(play("errand.json", "take parcel\ncamp\nnorth\ntake stone\nsave\nquit\n").output,
              HasSubstr("Saved."));
  EXPECT_THAT(play("errand.json", "inventory\ndrown\n").output,
              AllOf(HasSubstr("parcel, stone"), HasSubstr("Type 'resume'")));
  const std::string kept = read_file(home.path("game.json"));
  EXPECT_THAT(play("hamlet.json", "").errors,
              HasSubstr("which is left as it is: it is a game of 'errand'"));
  EXPECT_EQ(read_file(home.path("game.json")), kept);
  EXPECT_THAT(play("errand.json", "fail\nresume\ninventory\nfinish\n").output,
              AllOf(HasSubstr("You carry: parcel."), HasSubstr("Victory!")));
  EXPECT_THAT(play("errand.json", "").output, HasSubstr("You see: parcel."));
  home.write("game.json", "My diary.");
  EXPECT_THAT(play("errand.json", "").errors, HasSubstr("it is not a saved game"));
}

TEST_F(Community, ASaveOfTheFirstVersionResumes) {
  home.write("game.json", read_file(source_path("tests/stores/version-1.save")));
  EXPECT_THAT(rushlight({"play", "worlds/errand.json", "--save", "game.json"}, home,
                        "inventory\ndrown\nresume\ninventory\n")
                  .output,
              AllOf(HasSubstr("You carry: parcel, stone."), HasSubstr("You carry: parcel.")));
}

TEST_F(Community, PlayAtATerminalPicksASeedAndSaysWhich) {
  std::set<int> seeds;
  for (int game = 0; game < 3; ++game) {
    const Process play({binary_path(), "play", "worlds/errand.json"}, home,
                       Process::Talks::OverTerminal);
    seeds.insert(numbers_in(play.console->expect("Ruts."), R"(--seed (\d+))").at(0));
  }
  EXPECT_GT(seeds.size(), 1U);
  EXPECT_THAT(rushlight({"play", "worlds/errand.json"}, home).output, Not(HasSubstr("seed")));
}

}  // namespace
}  // namespace test
