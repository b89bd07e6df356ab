#include <gmock/gmock.h>
#include <sys/resource.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "mud/store/database.h"
#include "tests/support/served.h"
#include "world/play/dice.h"

namespace test {
namespace {

using testing::HasSubstr;

using Crash = Served;

int count_in(const std::string& text, const std::string& word) {
  int count = 0;
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    ++count;
  }
  return count;
}

// RUSHLIGHT_KILL_ROUNDS sets how many times.
TEST_F(Crash, KilledWhileItemsChangeHandsItLosesNothingConfirmedAndCopiesNothing) {
  {
    Server first(home, flags);
    const std::unique_ptr<Stream> ann = first.sign_up("ann");
    set_out(*ann, *first.sign_up("bob"));
    first.stop();
  }
  const char* asked = std::getenv("RUSHLIGHT_KILL_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  const std::vector<std::string> deeds{"take sword",   "take key",       "drop sword",
                                       "drop key",     "give sword bob", "give sword ann",
                                       "give key bob", "give key ann"};
  world::Dice dice{1};
  std::string confirmed = "You will not flee";
  for (int round = 0; round < (asked != nullptr ? std::stoi(asked) : 8); ++round) {
    const Server server(home, flags);
    const std::array<std::unique_ptr<Stream>, 2> players{log_in(server, "ann"),
                                                         log_in(server, "bob")};
    const std::string seen = ask(*players[0], "look\nx me\nx bob\nwimpy");
    ASSERT_EQ(count_in(seen, "long sword"), 1) << seen;
    ASSERT_EQ(count_in(seen, "iron key"), 1) << seen;
    ASSERT_THAT(seen, HasSubstr(confirmed));

    const std::string health = std::to_string(1 + round % 9);
    ASSERT_THAT(ask(*players[0], "wimpy " + health + "\nsave"), HasSubstr("Saved."));
    confirmed = "You will flee at " + health;
    for (std::uint64_t step = dice.below(60); step > 0; --step) {
      players.at(dice.below(2))
          ->write(deeds[dice.below(deeds.size())] + (dice.below(4) == 0 ? "\nsave\n" : "\n"));
      std::this_thread::sleep_for(std::chrono::microseconds(dice.below(3000)));
    }
    server.process.signal(SIGKILL);
  }
}

TEST_F(Crash, AFullDiskIsToldAndWritingResumesByItself) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  server.process.limit_file_size(1);
  EXPECT_THAT(ask(*ann, "take key\nsave"), HasSubstr("Saving failed"));
  server.process.errors->expect("games are not being saved");
  server.process.limit_file_size(RLIM_INFINITY);
  server.process.errors->expect("saving works again");
  server.process.signal(SIGKILL);
  server.process.wait();
  const Server again(home, flags);
  EXPECT_THAT(ask(*log_in(again, "ann"), "i"), HasSubstr("You carry: gate key."));
}

TEST_F(Crash, ALargeStoreIsCheckedJustAfterTheStartAndDamageStopsTheServer) {
  Server(home, flags).stop();
  const std::string path = home.path("store.db");
  mud::Database(path).run(
      "CREATE TABLE ballast AS WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE "
      "i < 5000)"
      " SELECT randomblob(1000) FROM n");
  {
    Server sound(home, flags);
    const std::unique_ptr<Stream> ann = sound.sign_up("ann");
    sound.process.signal(SIGUSR2);
    sound.process.errors->expect("restarted as version");
    EXPECT_THAT(ask(*ann, "save"), HasSubstr("Saved."));
    sound.stop();
  }
  home.write("store.db", read_file(path).replace(4096UL * 1000, 4096, 4096, 'x'));
  Server damaged(home, flags);
  damaged.process.errors->expect("it is damaged");
  EXPECT_NE(damaged.process.wait(), 0);
}

TEST_F(Crash, ABackupThatIsCutShortLeavesNoFileUnderItsName) {
  Server server(home, flags);
  ask(*server.sign_up("ann"), "take key\nsave");
  // The limit on a file's size kills it in the middle of writing.
  Process backup(
      {"sh", "-c", "ulimit -f 8; exec \"$0\" backup copy.db --store.path=store.db", binary_path()},
      home, Process::Talks::OverSocket);
  EXPECT_NE(backup.wait(), 0);
  EXPECT_FALSE(std::filesystem::exists(home.path("copy.db")));
  EXPECT_EQ(rushlight({"backup", "copy.db", "--store.path=store.db"}, home).status, 0);
  EXPECT_EQ(rushlight({"account", "list", "--store.path=copy.db"}, home).output, "Ann\tplayer\n");
  server.stop();
}

TEST_F(Crash, ABackupOfARunningServerOpensAndRunsABrokenWorldFromItsCopy) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  ask(*ann, "take key\nsave");
  EXPECT_EQ(rushlight({"backup", "copy.db", "--store.path=store.db"}, home).status, 0);
  EXPECT_THAT(rushlight({"backup", "copy.db", "--store.path=store.db"}, home).errors,
              HasSubstr("copy.db exists already"));
  server.stop();

  home.write("worlds/green.json", "{");
  flags.emplace_back("--store.path=copy.db");
  Server restored(home, flags);
  EXPECT_THAT(ask(*log_in(restored, "ann"), "i"), HasSubstr("You carry: gate key."));
  restored.stop();
}

}  // namespace
}  // namespace test
