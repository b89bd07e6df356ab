#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <csignal>
#include <sstream>

#include "tests/support/process.h"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using Player = std::unique_ptr<Stream>;

constexpr const char* kPromptEnd = "hp> \xff\xf9";

std::vector<std::string> with_test_worlds(std::vector<std::string> flags = {}) {
  flags.insert(flags.end(),
               {"--worlds.dir=" + source_path("tests/worlds"), "--worlds.start=green"});
  return flags;
}

std::string ask(const Player& player, const std::string& line) {
  player->write(line + "\r\n");
  return player->expect(kPromptEnd);
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) {
    all += text;
  }
  return all;
}

bool has_ipv6_loopback() {
  const Stream probe(socket(AF_INET6, SOCK_STREAM, 0));
  const sockaddr_in6 address{.sin6_family = AF_INET6, .sin6_addr = in6addr_loopback};
  return bind(probe.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

TEST(Tcp, GreetsAtOnceAndMarksThePrompt) {
  const Scratch home;
  Server server(home, {"--server.name=Fen", "--accounts.guests=off"});
  EXPECT_EQ(server.connect()->expect("\xff\xf9"),
            "\xff\xfd\x18\xff\xfd\x1f\xff\xfb\x2a\xff\xfb\x19"
            "\xff\xfb\xc9\xff\xfb\x46\xff\xfb\x56\xff\xfb\x45\xff\xfb\x5bWelcome to Fen.\r\n"
            "Type your name or a new name to make an account. 'help' says more.\r\n"
            "'language CODE' changes the language: bg, de, en or es.\r\nName: \xff\xf9");
  server.stop();
}

TEST(Tcp, ListensOnIpv6BesideIpv4) {
  if (!has_ipv6_loopback()) {
    GTEST_SKIP() << "there is no IPv6 here";
  }
  const Scratch home;
  Server server(home, {"--server.listen=127.0.0.1:0,[::1]:0"});
  const Player six = connect_to(true, next_port(server.process));
  six->write("guest\n");
  six->expect("[ Exits:");
  EXPECT_THAT(server.stop(), HasSubstr("logged in from ::1\n"));
}

TEST(Tcp, ChatStartsItsOwnLineAndThePromptIsRedrawnAndNeitherItNorAPasswordIsKept) {
  const Scratch home;
  Server server(home);
  const Player ann = server.sign_up("ann");
  const Player bob = server.sign_up("bob");
  ann->expect(kPromptEnd);
  EXPECT_EQ(ask(ann, "say \x1b[2Jxylophone"), "You say, \"xylophone\"\r\n<20/20hp> \xff\xf9");
  EXPECT_EQ(bob->expect(kPromptEnd), "\r\nAnn says, \"xylophone\"\r\n<20/20hp> \xff\xf9");
  const std::string kept = server.stop() + read_file(home.path("store.db"));
  EXPECT_THAT(kept, AllOf(HasSubstr("Bob registered"), Not(HasSubstr("xylophone")),
                          Not(HasSubstr("sesame"))));
  EXPECT_EQ(bob->read_to_end(), "\r\nThe server is shutting down. Goodbye.\r\n");
}

TEST(Tcp, ALineInAnotherEncodingIsRefusedWholeEvenAsAPassword) {
  const Scratch home;
  Server server(home, with_test_worlds());
  const Player ann = server.connect();
  const std::string cp1251 = "\xf2\xe0\xe9\xed\xe0\xff\xff";
  ann->write("ann\ny\n" + cp1251 + "12345678\n");
  ann->expect("not valid UTF-8");
  ask(ann, "open sesame\nopen sesame");
  EXPECT_THAT(ask(ann, "say hello " + cp1251),
              testing::AllOf(HasSubstr("not valid UTF-8"), Not(HasSubstr("hello"))));
  server.stop();
}

TEST(Tcp, APublicAddressWithoutTlsGetsAWarning) {
  const Scratch home;
  const Process server(
      {binary_path(), "serve", "--server.listen=0.0.0.0:0", "--store.path=store.db"}, home,
      Process::Talks::OverSocket);
  EXPECT_THAT(server.errors->expect("in the clear"), HasSubstr("passwords sent to 0.0.0.0:"));
  EXPECT_THAT(Server(home, {"--store.path=other.db"}).stop(), Not(HasSubstr("in the clear")));
}

TEST(Tcp, WhatWasConfirmedOfAnAccountOutlivesAKill) {
  const Scratch home;
  {
    Server first(home);
    ask(first.sign_up("ann"), "alias hi say hello");
    first.process.signal(SIGKILL);
  }
  Server second(home);
  const Player ann = second.connect();
  ann->write("ann\r\nopen sesame\r\nhi\r\n");
  EXPECT_THAT(ann->expect("You say, \"hello\""),
              HasSubstr("Password: \xff\xf9\xff\xfc\x01\r\nWelcome back, Ann."));
  second.stop();
}

TEST(Tcp, AClientThatClosesItsHalfStillGetsEveryAnswer) {
  const Scratch home;
  Server server(home, {"--limits.commands_per_second=0"});
  const Player piped = server.connect();
  piped->write("guest\n" + repeated("i\n", 100) + "say last\n");
  shutdown(piped->descriptor(), SHUT_WR);
  EXPECT_THAT(piped->read_to_end(), EndsWith("You say, \"last\"\r\nGoodbye.\r\n"));
  server.stop();
}

TEST(Tcp, ALongLineAndAHugePasteAreRefusedAndOthersNoticeNothing) {
  const Scratch home;
  Server server(home);
  const Player ann = server.sign_up("ann");
  const Player bob = server.sign_up("bob");
  ann->expect(kPromptEnd);
  EXPECT_THAT(ask(ann, std::string(1000000, 'x')),
              HasSubstr("longer than the limit of 2048 bytes"));
  ann->write(repeated("i\r\n", 10000));
  ann->expect("Too much input is waiting");
  EXPECT_EQ(ask(bob, "i"), "You are carrying nothing.\r\n<20/20hp> \xff\xf9");
  server.stop();
}

TEST(Tcp, OnlyTheClientThatStopsReadingOrResetsIsDropped) {
  const Scratch home;
  Server server(home, with_test_worlds({"--limits.output_kib=64", "--limits.commands_per_second=0",
                                        "--limits.gossip_per_minute=0"}));
  const Player deaf = server.sign_up("deaf");
  const Player rude = server.sign_up("rude");
  const Player ann = server.sign_up("ann");
  const std::string speech = "gossip " + repeated("word ", 400);
  ask(ann, speech);
  const linger reset{1, 0};
  setsockopt(rude->descriptor(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  rude->close();
  // The kernel takes some megabytes before the server's own limit comes into it.
  bool alone = false;
  for (int batch = 0; batch < 1000 && !alone; ++batch) {
    ann->write(repeated(speech + "\r\n", 15) + "who\r\n");
    alone = ann->expect(" connected.").ends_with("1 player is connected.");
  }
  EXPECT_TRUE(alone);
  EXPECT_THAT(server.stop(), HasSubstr("its unread output passed the limit"));
}

TEST(Tcp, AClientThatReadsIsNotDroppedForWhatOneTurnBrings) {
  const Scratch home;
  Server server(home, with_test_worlds({"--limits.output_kib=4"}));
  const Player ann = server.sign_up("ann");
  ann->write(repeated("help\r\n", 15) + "say still here\r\n");
  EXPECT_GT(ann->expect("You say, \"still here\"").size(), 8192U);
  server.stop();
}

TEST(Tcp, ATurnTimesOutByTheRealClockAndADroppedPlayerComesBackToTheFight) {
  const Scratch home;
  Server server(home, with_test_worlds({"--game.turn_seconds=1"}));
  Player ann = server.sign_up("ann");
  ann->write("play keep\nnorth\nmove rug\ndown\n");
  ann->expect("Time is up, so your turn is played for you.");
  ann = server.connect();
  ann->write("connect ann open sesame\n");
  EXPECT_THAT(ann->expect("Your turn."), AllOf(HasSubstr("Crypt\r\n"), HasSubstr("Initiative: ")));
  server.stop();
}

TEST(Tcp, ThreeFriendsWinTheBundledAdventureWhileAFourthPlaysTheirOwn) {
  const Scratch home;
  Server server(home);
  const std::array<Player, 3> party{server.sign_up("ann"), server.sign_up("bob"),
                                    server.sign_up("cy")};
  const Player di = server.sign_up("di");
  di->write("play sluice\r\n");
  di->expect("Party code: ");
  party[0]->write("party create\r\n");
  party[0]->expect("Party code: ");
  const std::string code = party[0]->expect("\r\n");
  // Each line is followed by a remark, whose echo shows that the line has been carried out.
  const auto order = [&](std::size_t who, const std::string& line) {
    party.at(who)->write(line + "\r\nchat done\r\n");
    return party.at(who)->expect(std::array{"Ann", "Bob", "Cy"}.at(who) + std::string(": done"));
  };
  order(1, "join " + code);
  order(2, "join " + code);
  std::string story = order(0, "play sluice");
  std::istringstream walkthrough(read_file(source_path("tests/worlds/sluice-walkthrough.txt")));
  for (std::string line; std::getline(walkthrough, line) && line != "auto";) {
    story += order(0, line);
    if (line.size() == 1 || line.starts_with("attack")) {
      order(1, line.size() == 1 ? line : "attack");
      order(2, line.size() == 1 ? "" : "attack");
    }
  }
  for (int round = 0; round < 8; ++round) {
    story += order(0, "attack");
    order(1, "attack");
    order(2, "attack");
  }
  EXPECT_THAT(story + order(0, ""), AllOf(HasSubstr("Bob votes to go east (2 of 2 needed)."),
                                          HasSubstr("\r\nVictory!\r\n")));
  di->write("take boathook\r\n");
  di->expect("You take the boathook.");
  server.stop();
}

TEST(Tcp, ASavedWorldGoesLiveByItselfAndHangUpReloadsIt) {
  Scratch home;
  const std::string green = read_file(source_path("tests/worlds/green.json"));
  home.write("worlds/green.json", green);
  Server server(home, {"--worlds.dir=worlds", "--worlds.start=green"});
  const Player ann = server.sign_up("ann");
  home.write("worlds/green.json", green.substr(0, 500));
  server.process.errors->expect("green has errors, so nothing has changed.");
  EXPECT_THAT(ask(ann, "look"), HasSubstr("Grass."));
  home.write("worlds/green.json", replaced(green, "Grass.", "Snow."));
  server.process.errors->expect("green is reloaded.");
  EXPECT_THAT(ask(ann, "look"), HasSubstr("Snow."));
  server.process.signal(SIGHUP);
  server.process.errors->expect("town is reloaded.");
  server.stop();
}

TEST(Tcp, AFaultyAdventureIsReportedAndLeftOutAndAGoodOneReplacesTheBundled) {
  Scratch home;
  home.write("worlds/broken.json", "{\"graph\": 1}");
  home.write("worlds/sluice.json", read_file(source_path("tests/worlds/keep.json")));
  Process server({binary_path(), "serve", "--server.listen=127.0.0.1:0", "--worlds.dir=worlds"},
                 home, Process::Talks::OverSocket);
  EXPECT_THAT(server.errors->expect("'broken' has errors and is left out"),
              AllOf(HasSubstr("worlds/broken.json:1:11: error: "),
                    HasSubstr(".local/state/rushlight/rushlight.db")));
  const Player guest = connect_to(false, next_port(server));
  ask(guest, "guest");
  EXPECT_THAT(ask(guest, "adventures"),
              AllOf(HasSubstr("'play sluice': The Keep"), Not(HasSubstr("broken"))));
}

TEST(Tcp, TheLimitsOnInputFollowTheSettings) {
  const Scratch home;
  Server server(home, {"--limits.line_bytes=300", "--limits.subnegotiation_kib=1",
                       "--limits.wrong_passwords=1"});
  const Player ann = server.sign_up("ann");
  EXPECT_THAT(ask(ann, "say " + std::string(297, 'x')), HasSubstr("the limit of 300 bytes"));
  EXPECT_THAT(ask(ann, "say " + std::string(296, 'x')), HasSubstr("You say"));
  ann->write(
      "\xff\xfd\xc9\xff\xfa\xc9"
      "Core.Ping " +
      std::string(1024, ' ') + "\xff\xf0say one\r\n");
  EXPECT_THAT(ann->expect("You say, \"one\""), Not(HasSubstr("Core.Ping")));
  EXPECT_THAT(ann->expect(kPromptEnd), Not(HasSubstr("Core.Ping")));
  ann->write(
      "\xff\xfa\xc9"
      "Core.Ping\xff\xf0");
  ann->expect("Core.Ping");
  const Player guesser = server.connect();
  guesser->write("connect ann guess\r\n");
  EXPECT_THAT(guesser->read_to_end(), HasSubstr("Too many wrong passwords."));
  server.stop();
}

}  // namespace
}  // namespace test
