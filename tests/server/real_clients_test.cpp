#include <gmock/gmock.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <thread>

#include "tests/support/process.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

class RealClient : public testing::Test {
 protected:
  void TearDown() override { server.stop(); }

  /// Runs a client to its end. Both exit with 0 whatever happens, so the log is all there is.
  std::string log_of(const std::vector<std::string>& command) {
    Process client(command, home, Process::Talks::OverTerminal);
    client.console->read_to_end();
    return read_file(home.path("client.log"));
  }

  Scratch home;
  Server server{home, {"--worlds.dir=" + source_path("tests/worlds"), "--worlds.start=green"}};
  const std::string port = std::to_string(server.port);
};

/// Types once telnet has put the terminal's echo as it should be for this prompt.
void type(Stream& terminal, const std::string& line, bool echoed) {
  termios modes{};
  for (int tries = 0; tries < 1000; ++tries) {
    if (tcgetattr(terminal.descriptor(), &modes) == 0 && ((modes.c_lflag & ECHO) != 0) == echoed) {
      break;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  terminal.write(line + "\n");
}

TEST_F(RealClient, TelnetRegistersUnseenPlaysAndSurvivesControlC) {
  const Process telnet({"telnet", "127.0.0.1", port}, home, Process::Talks::OverTerminal);
  Stream& terminal = *telnet.console;
  terminal.expect("Name: ");
  type(terminal, "ann", true);
  terminal.expect("Create Ann? (y/n) ");
  type(terminal, "y", true);
  std::string screen = terminal.expect("New password: ");
  type(terminal, "open sesame", false);
  screen += terminal.expect("Repeat password: ");
  type(terminal, "open sesame", false);
  screen += terminal.expect("<10/10hp> ");
  EXPECT_THAT(screen,
              AllOf(Not(HasSubstr("sesame")), HasSubstr("\x1b[0;1;36mGreen"), HasSubstr("Zoë")));

  type(terminal, "take key", true);
  EXPECT_THAT(terminal.expect("<10/10hp> "),
              AllOf(HasSubstr("take key\r\n"), HasSubstr("You take the ")));
  terminal.write("\x03");
  terminal.expect("^C");
  // telnet shows nothing more unless we answer the timing mark that it sends.
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  bob->write("say after\n");
  terminal.expect("Bob says, \"after\"");
  type(terminal, "quit", true);
  terminal.expect("Goodbye.");
}

TEST_F(RealClient, TinTinRegistersAndPlays) {
  home.write("play.tin", R"(#event {SESSION CONNECTED} {#log overwrite client.log}
#event {SESSION DISCONNECTED} {#end}
#config {log mode} {plain}
#config {charset} {UTF-8}
#action {^Name:} {#send ann}
#action {^Create Ann} {#send y}
#action {^New password:} {#send open sesame}
#action {^Repeat password:} {#send open sesame}
#action {^Grass.} {#send play keep}
#action {^An arch.} {#send take sword}
#action {^You take} {#send quit}
#delay 20 {#end}
#session game 127.0.0.1 )" + port +
                             "\n");
  EXPECT_THAT(log_of({"/usr/games/tt++", "-G", "play.tin"}),
              AllOf(HasSubstr("Zoë is here."), HasSubstr("You take the long sword."),
                    HasSubstr("Goodbye.")));
}

TEST_F(RealClient, TheTinTinScriptDrawsItsPanesAndObeysNoPlayer) {
  const std::unique_ptr<Stream> bob = server.sign_up("bob");
  server.sign_up("ann")->close();
  const Process client({"/usr/games/tt++", "-G", source_path("data/clients/rushlight.tin")}, home,
                       Process::Talks::OverTerminal);
  Stream& screen = *client.console;
  type(screen, "rushlight 127.0.0.1 " + port, false);
  screen.expect("Name:");
  type(screen, "connect ann open sesame", false);
  screen.expect("⭑");
  bob->write("tell ann };#system touch obeyed;{ last\n");
  screen.expect("❵⁏#system touch obeyed⁏❴ last");
  bob->write("tell ann $rl_last &rl_chat[] <118>a & b \\ \"text\":\"%1 x\n");
  screen.expect("\"＄rl_last ＆rl_chat[] ‹118>a & b ∖ \"text\":\"%1 x\"");
  std::string many;
  for (int i = 0; i < 150; ++i) {
    many += "$rl_text ";
  }
  bob->write("gossip " + many + "\ngossip " + many + "\ngossip still here\n");
  screen.expect("still here");
  type(screen, "party create", false);
  screen.expect("██████████");
  screen.expect("Ann");
  EXPECT_FALSE(std::filesystem::exists(home.path("obeyed")));
}

TEST(RealClientMap, TinTinRunsToARoomByNameAndObeysNoBuilder) {
  const Scratch home;
  Server server(home,
                {"--worlds.dir=" + source_path("tests/clients/worlds"), "--worlds.start=manor"});
  const Process client({"/usr/games/tt++", "-G", source_path("data/clients/rushlight.tin")}, home,
                       Process::Talks::OverTerminal);
  Stream& screen = *client.console;
  // The map is up to date once the prompt has come.
  const auto arrive = [&](const std::string& line, const std::string& description) {
    type(screen, line, false);
    screen.expect(description);
    screen.expect("mp>");
  };
  type(screen, "rushlight 127.0.0.1 " + std::to_string(server.port), false);
  screen.expect("Name:");
  arrive("ann;y;open sesame;open sesame", "Cobbles.");
  arrive("north", "Banners.");
  arrive("up", "Dust.");
  arrive("#map run Yard", "Cobbles.");
  arrive("west", "Riddles.");
  type(screen, "#map get roomname name;#line log name.txt {$name}", false);
  arrive("#map run Great Hall", "Banners.");
  arrive("#map run Odd%*", "Riddles.");
  EXPECT_THAT(read_file(home.path("name.txt")),
              testing::MatchesRegex(R"(Odd#system touch obeyed [^{};\$@%<]*)"));
  EXPECT_FALSE(std::filesystem::exists(home.path("obeyed")));
  server.stop();
}

TEST_F(RealClient, TinyFugueSeesEveryPromptAndGetsAscii) {
  home.write("play.tf", R"(
/set max_trig=0
/def -mglob -h"PROMPT Name:*" at_name = /send ann
/def -mglob -h"PROMPT Create Ann*" at_create = /send y
/def -mglob -h"PROMPT *password:*" at_password = /send open sesame
/def -mglob -n1 -h"PROMPT <10/10hp>*" at_game = /send play keep
/def -mglob -t"An arch." at_gate = /send take sword
/def -mglob -t"You take*" at_sword = /send quit
/def -hDISCONNECT|CONFAIL at_end = /quit -y
/repeat -20 1 /quit -y
/log client.log
/connect 127.0.0.1 )" + port +
                            "\n");
  EXPECT_THAT(log_of({"tf5", "-v", "-n", "-f./play.tf"}),
              AllOf(HasSubstr("Zoe is here."), HasSubstr("You take the long sword."),
                    HasSubstr("Goodbye.")));
}

}  // namespace
}  // namespace test
