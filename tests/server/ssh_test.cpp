// The real binary, and OpenSSH's own client.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>

#include "tests/support/served.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class Ssh : public Served {
 protected:
  void start() {
    Words all = flags;
    all.emplace_back("--server.ssh_listen=127.0.0.1:0");
    server = std::make_unique<Server>(home, all);
    port = next_port(server->process);
  }

  void TearDown() override {
    if (server) {
      EXPECT_THAT(server->stop(), Not(HasSubstr(" error: ")));
    }
  }

  /// It reads none of the user's own settings or keys, and holds the server to its first key.
  [[nodiscard]] Words command(const std::string& user, const Words& options) const {
    Words words{"ssh", "-F", "/dev/null", "-p", std::to_string(port), "-l", user};
    for (const char* option :
         {"UserKnownHostsFile=known", "GlobalKnownHostsFile=/dev/null", "HostKeyAlias=mud",
          "StrictHostKeyChecking=accept-new", "IdentityAgent=none", "IdentityFile=id"}) {
      words.insert(words.end(), {"-o", option});
    }
    words.emplace_back("127.0.0.1");
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }

  std::unique_ptr<Process> ssh(const std::string& user, const Words& options = {}) {
    return std::make_unique<Process>(command(user, options), home, Process::Talks::OverTerminal);
  }

  std::unique_ptr<Process> with_password(const std::string& user) {
    std::unique_ptr<Process> client = ssh(user);
    client->console->expect("password: ");
    client->console->write("open sesame\r");
    client->console->expect("hp>");
    return client;
  }

  /// With no terminal, and no way to ask for a password.
  Ran run(const std::string& user, Words options, std::string_view input = {}) {
    options.insert(options.begin(), {"-T", "-o", "BatchMode=yes"});
    return run_to_end(command(user, options), input);
  }

  Ran run_to_end(const Words& words, std::string_view input = {}) {
    Process process(words, home, Process::Talks::OverSocket);
    process.console->write(input);
    shutdown(process.console->descriptor(), SHUT_WR);
    Ran ran{0, process.console->read_to_end(), process.errors->read_to_end()};
    ran.status = process.wait();
    return ran;
  }

  /// Makes the client's key afresh, and returns the line in its .pub file.
  std::string make_key(const std::string& type, const std::string& bits = "256") {
    std::filesystem::remove(home.path("id"));
    run_to_end({"ssh-keygen", "-q", "-t", type, "-b", bits, "-N", "", "-C", "ann; her laptop", "-f",
                "id"});
    return read_file(home.path("id.pub"));
  }

  std::unique_ptr<Server> server;
  int port = 0;
};

TEST_F(Ssh, AnUnknownNameReachesTheDoorAndCanSignUpUnseen) {
  start();
  const std::unique_ptr<Process> client = ssh("somebody");
  Stream& screen = *client->console;
  screen.expect("Name: ");
  screen.write("ann\r");
  screen.expect("(y/n)");
  screen.write("y\r");
  screen.expect("New password:");
  screen.write("open sesame\r");
  EXPECT_THAT(screen.expect("Repeat password:"), Not(HasSubstr("sesame")));
  screen.write("open sesame\r");
  EXPECT_THAT(screen.expect("hp>"),
              AllOf(HasSubstr("\x1b[0;1;36mGreen"), Not(HasSubstr("sesame"))));
  screen.write("quit\r");
  screen.expect("Goodbye.");
  EXPECT_EQ(client->wait(), 0);
}

TEST_F(Ssh, APasswordLogsInAndATypedLineSurvivesOutputAndAResize) {
  start();
  const std::unique_ptr<Stream> bob = server->sign_up("bob");
  server->sign_up("ann")->write("quit\n");
  const std::unique_ptr<Process> ann = ssh("ANN");
  Stream& screen = *ann->console;
  ann->errors->expect("Logging in as Ann.");
  screen.expect("password: ");
  screen.write("wrong\r");
  ann->errors->expect("Wrong");
  screen.expect("password: ");
  screen.write("open sesame\r");
  screen.expect("hp>");
  const winsize narrow{.ws_row = 20, .ws_col = 30};
  ioctl(screen.descriptor(), TIOCSWINSZ, &narrow);
  screen.expect("\x1b[J");
  screen.write("say wrld");
  screen.expect("wrld");
  bob->write("say one two three four five six seven\n");
  EXPECT_THAT(screen.expect("seven"), testing::ContainsRegex("four(\x1b.0m)?\r\n"));
  screen.expect("say wrld");
  screen.write("\x1b[D\x1b[D\x1b[Do\r\x1b[A!\r");
  bob->expect("Ann says, \"world\"");
  bob->expect("Ann says, \"world!\"");
}

TEST_F(Ssh, AKeyThatIsAddedInTheGameLogsInUntilItOrThePasswordGoes) {
  start();
  const auto add = [&](const std::string& key, const std::string& password = "open sesame") {
    return ask(*log_in(*server, "ann"), "sshkey add " + key + password + "\nsshkey\n");
  };
  const auto gets_in = [&] { return run("ann", {}, "score\n").status == 0; };
  std::ignore = server->sign_up("ann");
  for (const auto& [type, bits] :
       {std::pair("ecdsa", "256"), {"rsa", "2048"}, {"ed25519", "256"}}) {
    const std::string key = make_key(type, bits);
    EXPECT_FALSE(gets_in());
    const std::string listed = add(key);
    const std::string known = run_to_end({"ssh-keygen", "-l", "-f", "id.pub"}).output;
    EXPECT_THAT(listed, HasSubstr(known.substr(known.find("SHA256:"), 50) + " ann; her laptop"));
    EXPECT_THAT(run("ann", {}, "say piped").output, HasSubstr("You say, \"piped\""));
  }
  std::ignore = server->sign_up("bob");
  EXPECT_NE(run("bob", {}).status, 0);
  EXPECT_THAT(ask(*log_in(*server, "ann"), "sshkey remove 3\n"), HasSubstr("removed"));
  EXPECT_FALSE(gets_in());
  add(read_file(home.path("id.pub")));
  EXPECT_TRUE(gets_in());
  EXPECT_THAT(
      ask(*log_in(*server, "ann"), "password\nopen sesame\nanother one\nanother one\nsshkey\n"),
      HasSubstr("You have no SSH keys."));
  EXPECT_FALSE(gets_in());
}

TEST_F(Ssh, AKeyIsRefusedWithTheReason) {
  start();
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  const std::string good = make_key("ed25519");
  const std::string secret = read_file(home.path("id"));
  for (const auto& [typed, answer] : std::vector<std::pair<std::string, std::string>>{
           {good + "wrong\n", "not your password"},
           {secret, "private key"},
           {good.substr(0, 40) + "\n", "not a public key"},
           {replaced(good, "ssh-ed25519", "ssh-rsa"), "not a public key"},
           {make_key("rsa", "1024"), "too weak"}}) {
    ann->write("sshkey add " + typed);
    ann->expect(answer);
    ann->expect("hp> ");
  }
  EXPECT_THAT(ask(*ann, "sshkey\n"), HasSubstr("You have no SSH keys."));
}

TEST_F(Ssh, OffersAGameAndNothingElse) {
  start();
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  ask(*ann, "sshkey add " + make_key("ed25519") + "open sesame\n");
  const std::string own_port = "127.0.0.1:" + std::to_string(server->port);
  for (const auto& [options, complaint] : std::vector<std::pair<Words, std::string>>{
           {{"echo", "hello"}, "exec request failed"},
           {{"-s", "sftp"}, "subsystem request failed"},
           {{"-W", own_port}, "stdio forwarding failed"},
           {{"-N", "-o", "ExitOnForwardFailure=yes", "-R", "0:" + own_port},
            "forwarding failed"}}) {
    const Ran ran = run("ann", options);
    EXPECT_EQ(ran.output, "");
    EXPECT_THAT(ran.errors, HasSubstr(complaint));
  }
  EXPECT_THAT(ask(*ann, "look\n"), HasSubstr("Grass.")) << "none of those took her place";
}

TEST_F(Ssh, LimitsAndBansApply) {
  flags.insert(flags.end(), {"--limits.wrong_passwords=2", "--limits.connections_per_address=2"});
  start();
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  const std::unique_ptr<Process> guesser = ssh("ann");
  guesser->console->expect("password: ");
  EXPECT_THAT(run("guest", {}).errors, HasSubstr("too many connections"));
  guesser->console->write("one\r");
  guesser->console->expect("password: ");
  guesser->console->write("two\r");
  EXPECT_THAT(guesser->errors->read_to_end(), HasSubstr("Too many wrong passwords"));

  ASSERT_EQ(rushlight({"account", "grant", "ann", "admin", "--store.path=store.db"}, home).status,
            0);
  const std::unique_ptr<Stream> bob = server->sign_up("bob");
  ann->expect("admin");
  ask(*ann, "ban bob 1h rude\n");
  bob->read_to_end();
  const std::unique_ptr<Process> banned = ssh("bob");
  banned->console->expect("password: ");
  banned->console->write("open sesame\r");
  EXPECT_THAT(banned->console->expect("rude"), Not(HasSubstr("Grass.")));
}

TEST_F(Ssh, AClientThatNeverReadsIsDroppedAlone) {
  flags.emplace_back("--limits.output_kib=64");
  start();
  std::ignore = server->sign_up("ann");
  const std::unique_ptr<Process> ann = with_password("ann");
  const std::unique_ptr<Stream> bob = server->sign_up("bob");
  ann->signal(SIGSTOP);
  std::string heard;
  for (int round = 0; round < 200 && heard.find("Ann") == std::string::npos; ++round) {
    std::string lines;
    for (int line = 0; line < 20; ++line) {
      lines += "say " + std::string(2000, 'x') + "\n";
    }
    heard = ask(*bob, lines);
  }
  server->process.errors->expect("its unread output passed the limit");
}

TEST_F(Ssh, AClientOfItsOwnMakingHarmsNobody) {
  start();
  const std::unique_ptr<Stream> bob = server->sign_up("bob");
  const auto deed = [&](const char* name) {
    return Words{"/usr/bin/python3", source_path("tests/server/rough_ssh.py"), std::to_string(port),
                 name};
  };
  EXPECT_EQ(run_to_end(deed("tiny_packets")).output, "refused\n");
  EXPECT_EQ(run_to_end(deed("endless_tries")).output, "refused\n");
  const double before = server->process.begin_peak_kib();
  const Process flood(deed("recalled_lines"), home, Process::Talks::OverSocket);
  flood.console->expect("sent");
  for (int turn = 0; turn < 50; ++turn) {
    ask(*bob, "look");
  }
  if (!is_sanitized()) {
    EXPECT_LT(server->process.status_kib("VmHWM") - before, 8 * 1024);
  }
}

TEST_F(Ssh, APasswordOnACommandLineOrInAPasteCannotBeRecalled) {
  start();
  std::ignore = server->sign_up("ann");
  for (const char* typed : {"connect ann open sesame\r", "ann\ropen sesame\r"}) {
    const std::unique_ptr<Process> client = ssh("guest");
    client->console->expect("Name: ");
    client->console->write(typed);
    EXPECT_EQ(client->console->expect("hp>").find("sesame") != std::string::npos, *typed == 'c');
    client->console->write("\x1b[A\x1b[A\x01say >\r");
    EXPECT_THAT(client->console->expect("You say, \">"), Not(HasSubstr("sesame")));
  }
}

TEST_F(Ssh, ALongPasteRunsWholeAndInOrder) {
  start();
  std::string paste = "guest\n";
  for (int line = 0; line < 400; ++line) {
    paste += "say " + std::to_string(line) + " " + std::string(60, 'x') + "\n";
  }
  for (const Words& options : {Words{}, Words{"-tt"}}) {
    const std::string output = run("guest", options, paste).output;
    std::size_t at = 0;
    for (int line = 0; line < 400; ++line) {
      at = output.find("You say, \"" + std::to_string(line) + " ", at);
      ASSERT_NE(at, std::string::npos) << line;
    }
  }
}

TEST_F(Ssh, LeavesTheSpareDescriptorsAlone) {
  start();
  server->process.limit_descriptors(128);
  std::vector<std::unique_ptr<Stream>> callers;
  callers.reserve(70);
  for (int i = 0; i < 70; ++i) {
    callers.push_back(connect_to(false, port));
  }
  callers.back()->read_to_end();
  const std::filesystem::directory_iterator open("/proc/" + std::to_string(server->process.id()) +
                                                 "/fd");
  EXPECT_LE(std::distance(open, {}), 112) << "the first backup may be using a few of the spare 32";
}

TEST_F(Ssh, TheHostKeyIsPrivateAndOutlastsARestartAndAStop) {
  start();
  struct stat file {};
  ASSERT_EQ(stat(home.path("store.db-ssh-key").c_str(), &file), 0);
  EXPECT_EQ(file.st_mode & 0777U, 0600U);
  std::ignore = server->sign_up("ann");
  const std::unique_ptr<Process> ann = with_password("ann");
  const std::unique_ptr<Stream> silent = connect_to(false, port);
  silent->expect("SSH-2.0-Rushlight");
  server->process.signal(SIGUSR2);
  ann->console->expect("The server is restarting");
  server->process.errors->expect("restarted as version");
  EXPECT_EQ(silent->read_to_end(), "\r\n");
  EXPECT_THAT(run("guest", {}, "guest\n").output, HasSubstr("Grass."));
  server->stop();
  start();
  EXPECT_THAT(run("guest", {}, "guest\n").output, HasSubstr("Grass."));
}

TEST_F(Ssh, ADamagedHostKeyStopsTheStartAndIsLeftAsItIs) {
  home.write("host", "not a key");
  flags.insert(flags.end(), {"--server.ssh_listen=127.0.0.1:0", "--server.listen=127.0.0.1:0",
                             "--server.ssh_key=host", "--store.path=store.db"});
  flags.insert(flags.begin(), "serve");
  const Ran ran = rushlight(flags, home);
  EXPECT_NE(ran.status, 0);
  EXPECT_THAT(ran.errors, HasSubstr("host is not a usable SSH private key"));
  EXPECT_EQ(read_file(home.path("host")), "not a key");
}

}  // namespace
}  // namespace test
