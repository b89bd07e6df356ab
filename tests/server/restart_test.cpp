#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "tests/support/served.h"

namespace test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Restart : public Served {
 protected:
  static void restart(Server& server) {
    server.process.signal(SIGUSR2);
    server.process.errors->expect("restarted as version");
  }

  /// Puts a script in place of the binary.
  void install(const std::string& script) {
    fs::remove(home.path("rushlight"));
    fs::permissions(home.write("rushlight", "#!/bin/sh\n" + script), fs::perms::owner_all);
  }
};

TEST_F(Restart, KeepsAVoteAFightAGuestAndAHalfTypedLine) {
  flags.emplace_back("--game.turn_seconds=2");
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> guest = server.connect();
  ask(*guest, "guest\ntake coin\nset width 30");
  set_out(*ann, *guest);
  ask(*guest, "take club\nchat remember this");
  ask(*ann, "take key\nnorth");
  guest->write("nor");
  restart(server);
  EXPECT_THAT(ask(*guest, "th"), HasSubstr("The party goes north."));

  ask(*ann, "use key\nparty mode leader\nnorth\nattack troll");
  guest->expect("Your turn.");
  restart(server);
  guest->expect("You hit the troll");  // By the turn's timer.
  ann->write("history\n");
  ann->expect(": remember this");
  EXPECT_THAT(ask(*guest, "leave\ni\nset width"),
              testing::AllOf(HasSubstr("You carry: copper coin."), HasSubstr("width is 30")));
  EXPECT_THAT(server.stop(), Not(HasSubstr("error")));
}

TEST_F(Restart, KeepsAGeneratedAdventureWhoseRecordingNeedsNoFiles) {
  flags.insert(flags.end(), {"--worlds.daily_rooms=10", "--game.recordings=games"});
  std::optional<Server> server(std::in_place, home, flags);
  std::unique_ptr<Stream> ann = server->sign_up("ann");
  EXPECT_THAT(ask(*ann, "play daily"), HasSubstr("is being made"));
  server->process.errors->expect("made 'daily/");
  const std::string id = server->process.errors->expect("'");
  const auto board = [&] {
    const std::string scores = ask(*ann, "scores daily " + id.substr(0, 10));
    const std::size_t end = scores.find(": not yet won");
    return scores.substr(0, end).substr(scores.find_last_of("\n\xf9", end) + 1);
  };
  const std::string before = board();
  EXPECT_THAT(before, Not(HasSubstr("The day's")));
  restart(*server);
  EXPECT_EQ(board(), before);
  EXPECT_THAT(server->stop(), Not(HasSubstr("warning: the world")));
  server.emplace(home, flags);
  ann = server->connect();
  EXPECT_THAT(ask(*ann, "connect ann open sesame\nplay daily"),
              HasSubstr("You are on an adventure"));
  const Ran replayed =
      rushlight({"replay", fs::directory_iterator(home.path("games"))->path().string()}, home);
  EXPECT_EQ(replayed.status, 0) << replayed.errors;
  EXPECT_EQ(replayed.errors, "");
}

TEST_F(Restart, KeepsEveryStepOfLoggingInAndAQuestion) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  ask(*ann, "play keep\ntake key\neast");
  ann->write("take silver\n");
  ann->expect("Which do you mean");
  server.sign_up("bob")->close();
  const std::unique_ptr<Stream> bob = server.connect();
  bob->write("bob\nopen ");
  bob->expect("Password: ");
  const std::unique_ptr<Stream> cy = server.connect();
  cy->write("cy\ny\nnew secret\n");
  cy->expect("Repeat password: ");

  restart(server);
  restart(server);
  EXPECT_THAT(ask(*bob, "sesame"), HasSubstr("Welcome back, Bob."));
  EXPECT_THAT(ask(*cy, "new secret"),
              testing::AllOf(HasSubstr("Your account is ready."), Not(HasSubstr("Create"))));
  EXPECT_THAT(ask(*ann, "1"), HasSubstr("You take the silver spoon."));
  EXPECT_THAT(ask(*server.sign_up("di"), "who"), HasSubstr("4 players"));
  server.stop();
}

TEST_F(Restart, LosesNoQueuedLineAndNoUnreadOutput) {
  flags.insert(flags.end(), {"--limits.commands_per_second=1000", "--limits.queued_lines=0",
                             "--limits.output_kib=0"});
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  const std::unique_ptr<Stream> slow = server.sign_up("bob");
  ask(*slow, "set width 20");
  // More than the kernel will hold for a client that is not reading.
  constexpr int kLines = 4000;
  std::string lines;
  for (int line = 0; line < kLines; ++line) {
    lines += "say " + std::string(1900, 'x') + " n" + std::to_string(line) + "\n";
  }
  ann->write(lines);
  for (int line = 0; line <= 3300; ++line) {
    ann->expect("n" + std::to_string(line) + "\"");
  }
  restart(server);
  for (int line = 0; line < kLines; ++line) {
    const std::string heard = slow->expect("n" + std::to_string(line) + "\"");
    ASSERT_EQ(std::count(heard.begin(), heard.end(), 'x'), 1900) << line;
  }
  server.stop();
}

TEST_F(Restart, ABinaryOrAConfigThatFailsItsTrialChangesNothing) {
  fs::create_symlink(binary_path(), home.path("rushlight"));
  home.write("config.ini", "");
  Server server(home, flags, home.path("rushlight"));
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  ASSERT_EQ(rushlight({"account", "grant", "ann", "admin", "--store.path=store.db"}, home).status,
            0);
  ann->expect("Your role is now admin.");
  const auto refusal = [&](const std::string& why) {
    ann->write("restart\n");
    ann->expect("Not restarted");
    ann->expect(why);
  };

  home.write("config.ini", "[server]\nnmae = x\n");
  refusal("unknown setting");
  home.write("config.ini", "");
  install("exit 0");
  refusal("did not say that it is ready");
  install("exec " + binary_path() + R"( "$@" --handover=99)");
  refusal("the hand-over is version '99'");
  install("exec " + binary_path() + R"( "$@" --store.path=other.db)");
  refusal("did not say that it is ready");
  fs::remove(home.path("rushlight"));
  refusal("cannot run");
  server.process.limit_file_size(1);
  install("exec " + binary_path() + R"( "$@")");
  refusal("the new binary");
  server.process.limit_file_size(RLIM_INFINITY);

  install("exec " + binary_path() + R"( "$@" --server.name=Upgraded)");
  ann->write("restart\n");
  ann->expect("Restarted as version");
  server.connect()->expect("Welcome to Upgraded.");
  EXPECT_THAT(rushlight({"serve", "--store.path=store.db"}, home).errors,
              HasSubstr("another server is using it"));
  ann->write("shutdown\n");
  ann->expect("The server is shutting down.");
  EXPECT_THAT(server.process.errors->read_to_end(), HasSubstr("staff: Ann in green: shutdown"));
  EXPECT_EQ(server.process.wait(), 0);
}

}  // namespace
}  // namespace test
