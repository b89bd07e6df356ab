// The real binary on a pseudo-terminal.

#include <gmock/gmock.h>

#include <csignal>
#include <cstring>
#include <filesystem>

#include "tests/support/protocols.h"
#include "tests/terminal/pseudo_terminal.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class TerminalOnline : public testing::Test {
 protected:
  static std::vector<std::string> with_tls(const Scratch& folder) {
    make_certificate(folder, "localhost");
    return {"--server.tls_listen=127.0.0.1:0", "--server.tls_certificate=localhost.crt",
            "--server.tls_key=localhost.key", "--limits.commands_per_second=0"};
  }

  std::vector<std::string> connect(bool tls, const std::vector<std::string>& flags = {}) const {
    std::vector<std::string> words{"", "connect", "127.0.0.1", std::to_string(server.port)};
    if (tls) {
      words = {"", "connect", "localhost", tls_port, "--tls", "--ca", "localhost.crt"};
    }
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  static void sign_up(PseudoTerminal& player, const std::string& name) {
    player.await("Name:");
    player.paste(name + "\ry\ropen sesame\ropen sesame\r");
    player.await("Health");
  }

  static std::string code_of(PseudoTerminal& leader) {
    const std::string screen = leader.await("*Ann");
    return screen.substr(screen.find("─ Party ") + std::strlen("─ Party "), 6);
  }

  Scratch home;
  Server server{home, with_tls(home)};
  std::string tls_port = std::to_string(next_port(server.process));
};

TEST_F(TerminalOnline, APartyChatsVotesAndFights) {
  PseudoTerminal ann(connect(true), home);
  sign_up(ann, "Ann");
  ann.type("party create");
  PseudoTerminal ben(connect(false, {"--join", code_of(ann)}), home);
  sign_up(ben, "Ben");
  ben.await("*Ann");
  ann.type("play sluice");
  ben.await("boathook");
  ben.type("chat 日本語 \x1b[2Jahead");
  ann.await("Ben: 日本語 ahead");
  ben.press(std::string(kF2) + "w");
  ann.await("north, 1 of 2: Ben");
  ann.press(std::string(kF2).append(kUp).append(kRight));
  ben.await("east, 1 of 2: Ann");
  ben.press("d");
  for (PseudoTerminal* player : {&ann, &ben}) {
    player->await("1 Attack");
    player->press("1");
  }
  ann.await("Fight, round 2");
  EXPECT_THAT(ann.bytes + ben.bytes, Not(HasSubstr("sesame")));
}

TEST_F(TerminalOnline, ComesBackAfterARestartWithTheChatThatItMissed) {
  PseudoTerminal ann(connect(true, {"--play", "sluice"}), home);
  sign_up(ann, "Ann");
  ann.await("Mill Landing");
  const std::unique_ptr<Stream> ben = server.sign_up("Ben");
  ben->write("join " + code_of(ann) + "\r\nchat before\r\n");
  ann.await("Ben: before");
  ann.process.signal(SIGSTOP);
  server.process.signal(SIGUSR2);
  server.process.errors->expect("listening on");
  ben->write("chat meanwhile\r\n");
  ben->expect("meanwhile");
  ann.process.signal(SIGCONT);
  ann.await("Ben: meanwhile");
  ann.await_gone("Not connected");
  ann.type("take boathook");
  const std::string screen = ann.await("+boathook");
  EXPECT_EQ(screen.find("Ben: before"), screen.rfind("Ben: before")) << screen;
}

TEST_F(TerminalOnline, EndsOnQuitAndWhenTheHeroIsTakenOver) {
  PseudoTerminal first(connect(false), home);
  sign_up(first, "Ann");
  PseudoTerminal second(connect(false), home);
  second.await("Name:");
  second.type("connect Ann open sesame");
  EXPECT_EQ(first.finish(), 0);
  second.await("Health");
  second.type("quit");
  EXPECT_EQ(second.finish(), 0);
  EXPECT_THAT(second.screen(), HasSubstr("Goodbye."));
  EXPECT_THAT(second.bytes, Not(HasSubstr("sesame")));
  EXPECT_TRUE(first.is_restored() && second.is_restored());
}

TEST_F(TerminalOnline, SaysWhyItCannotConnect) {
  const auto error_of = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"", "connect"});
    PseudoTerminal player(words, home);
    EXPECT_EQ(player.finish(), 1);
    EXPECT_EQ(player.bytes, "");
    return player.process.errors->read_to_end();
  };
  EXPECT_THAT(error_of({"localhost", tls_port, "--tls"}),
              AllOf(HasSubstr("is not trusted: self-signed"), HasSubstr("--ca")));
  EXPECT_THAT(error_of({"127.0.0.1", tls_port, "--tls", "--ca", "localhost.crt"}),
              HasSubstr("is not for 127.0.0.1"));
  EXPECT_THAT(error_of({"localhost", tls_port, "--tls", "--ca", "none.crt"}),
              HasSubstr("none.crt: No such file"));
  EXPECT_THAT(error_of({"127.0.0.1", std::to_string(server.port), "--tls"}),
              HasSubstr("is that its TLS port?"));
  server.stop();
  EXPECT_THAT(error_of({"127.0.0.1", tls_port}), HasSubstr("Connection refused"));
}

TEST(TerminalCommandLine, RefusesWrongUsageAndAPipe) {
  const Scratch home;
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"connect"},
                                             {"connect", "127.0.0.1", "70000"},
                                             {"connect", "127.0.0.1", "--ca", "x"},
                                             {"connect", "127.0.0.1", "--join", "A", "--play", "b"},
                                             {"connect", "127.0.0.1", "--join", "A;quit"}}) {
    EXPECT_EQ(rushlight(words, home).status, 2) << words.back();
  }
  EXPECT_THAT(rushlight({"play", "sluice", "--screen"}, home).errors,
              HasSubstr("needs a terminal"));
}

class TerminalSolo : public testing::Test {
 protected:
  static void choose(PseudoTerminal& player, const std::string& digits) {
    player.press(std::string(kF4) + digits);
  }

  [[nodiscard]] bool has_save(int number) const {
    return std::filesystem::exists(
        home.path(".local/state/rushlight/saves/sluice/" + std::to_string(number) + ".save"));
  }

  Scratch home;
  std::vector<std::string> play{"", "play", "sluice", "--screen", "--seed", "1"};
};

TEST_F(TerminalSolo, FollowsAResizeAndScrollsBack) {
  PseudoTerminal player(play, home);
  player.await("─ Map ─");
  player.resize(30, 6);
  player.type("inventory");
  EXPECT_THAT(player.await("carrying nothing"), Not(HasSubstr("Map")));
  player.resize(120, 20);
  player.await("─ Map ─");
  player.type("help");
  player.await("help accounts");
  player.press(std::string(kPageUp).append(kPageUp).append(kPageUp));
  EXPECT_THAT(player.await("More below"), Not(HasSubstr("help accounts")));
  player.await("For sixty years");
}

TEST_F(TerminalSolo, LeavesTheTerminalAsItWasAndLosesNothingOnASignal) {
  for (int saves = 0; const int number : {SIGINT, SIGTERM, SIGHUP}) {
    PseudoTerminal player(play, home);
    player.await("Health");
    player.type("take boathook");
    player.await("+boathook");
    EXPECT_FALSE(player.is_restored());
    number == SIGINT ? player.press("\x03") : player.process.signal(number);
    EXPECT_EQ(player.finish(), number == SIGINT ? 0 : 128 + number);
    EXPECT_TRUE(player.is_restored());
    EXPECT_TRUE(has_save(++saves));
  }
}

TEST_F(TerminalSolo, GivesTheTerminalBackWhileItIsStopped) {
  PseudoTerminal shell(
      {"sh", "-mc", "\"$0\" play sluice --screen; echo Stopped.; read x; fg", binary_path()}, home);
  shell.await("Health");
  shell.press("\x1a");
  EXPECT_THAT(shell.await("Stopped."), Not(HasSubstr("Health")));
  EXPECT_TRUE(shell.is_restored());
  shell.type("");
  shell.await("Health");
  shell.type("take boathook");
  shell.await("+boathook");
  shell.type("quit");
  EXPECT_EQ(shell.finish(), 0);
}

TEST_F(TerminalSolo, LoadingKeepsTheGameThatItReplaces) {
  play.insert(play.end(), {"--save", "mine.save"});
  PseudoTerminal player(play, home);
  player.await("Health");
  player.type("take boathook");
  choose(player, "1");
  player.await("kept as save 1");
  player.type("west");
  choose(player, "2");
  player.await(": Mill Landing");
  player.press("1");
  player.await("kept as save 2");
  player.type("quit");
  EXPECT_EQ(player.finish(), 0);
  EXPECT_FALSE(has_save(3));
  EXPECT_THAT(rushlight({"play", "sluice", "--save", "mine.save"}, home, "i\n").output,
              AllOf(HasSubstr("Mill Landing\n"), HasSubstr("hand: boathook")));
}

TEST_F(TerminalSolo, ALineThatEndsInQuitLosesNothingWithOrWithoutTheScreen) {
  play.insert(play.end(), {"--save", "mine.save"});
  PseudoTerminal player(play, home);
  player.await("Health");
  player.type("take boathook;quit");
  EXPECT_EQ(player.finish(), 0);
  const auto go_on = [&](const char* lines) {
    return rushlight({"play", "sluice", "--save", "mine.save"}, home, lines).output;
  };
  EXPECT_THAT(go_on("i\ndrop boathook;quit\n"), HasSubstr("hand: boathook"));
  EXPECT_THAT(go_on("i\n"), HasSubstr("carrying nothing"));
}

TEST_F(TerminalSolo, StaysIfTheGameCannotBeSaved) {
  home.write(".local", "in the way");
  PseudoTerminal player(play, home);
  player.await("Health");
  player.paste("take boathook\rquit\r");
  player.await("Leave again");
  player.await("+boathook");
  player.type("quit");
  EXPECT_EQ(player.finish(), 0);
}

TEST_F(TerminalSolo, APastedWalkthroughWinsAndOffersANewGame) {
  PseudoTerminal player(play, home);
  player.await("Health");
  player.paste(read_file(source_path("tests/worlds/sluice-walkthrough.txt")));
  player.await("3 New game");
  player.press("3");
  player.await("Mill Landing");
  EXPECT_FALSE(has_save(1));
}

}  // namespace
}  // namespace test
