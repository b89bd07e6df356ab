#include <gmock/gmock.h>

#include <optional>

#include "mud/host/changes.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Admin : public testing::Test {
 protected:
  Admin() { start(); }
  void TearDown() override { EXPECT_EQ(server->core.env.metrics.faults, 0); }

  void start() {
    mud::Settings settings = test_settings();
    settings.idle_seconds = 0;
    server.reset();
    server.emplace(settings, test_worlds(), ++seed, folder.path("store.db"));
    ann = &server->log_in("ann", mud::Role::Admin);
  }

  Client& bob() { return server->log_in("bob", mud::Role::Player); }

  Scratch folder;
  std::uint64_t seed = 0;
  std::optional<TestServer> server;
  Client* ann = nullptr;
};

TEST_F(Admin, ItsVerbsAndTheirPagesDoNotExistForOthers) {
  Client& player = bob();
  for (const std::string verb : {"announce", "whois", "resetpassword", "mute", "ban", "unban",
                                 "status", "restart", "shutdown", "goto", "purge", "spawn"}) {
    EXPECT_THAT(player.ask(verb + " ann"), StartsWith("There is no command")) << verb;
    EXPECT_THAT(player.ask("help " + verb),
                StartsWith(verb == "ban" ? "At a bank" : "There is no help"))
        << verb;
  }
  EXPECT_THAT(server->log_in("cy", mud::Role::Builder).ask("ban bob 1h x"),
              StartsWith("There is no command"));
  EXPECT_EQ(ann->ask("sta"), player.ask("stand"));
  EXPECT_EQ(ann->ask("shut"), "If you mean 'shutdown', type it in full.\n");
}

TEST_F(Admin, ARoleThatIsGrantedOrTakenHoldsWithinSeconds) {
  Client& player = bob();
  server->store.set_role(server->store.find("bob").value().id, mud::Role::Admin);
  server->store.set_role(server->store.find("ann").value().id, mud::Role::Player);
  server->wait(seconds(2));
  EXPECT_EQ(player.read(), "[server] Your role is now admin.\n");
  EXPECT_THAT(player.ask("status"), HasSubstr("Connections: 2. Players: 2."));
}

TEST_F(Admin, ABanOfANameDisconnectsPersistsAndRunsOut) {
  Client& player = bob();
  EXPECT_THAT(ann->ask("ban Bob 2h too `loud`"), StartsWith("Bob is banned for 2 hours.\n"));
  EXPECT_EQ(player.read(), "You are banned for 2 hours: too `loud`\n");
  EXPECT_EQ(player.receiver, nullptr);
  start();
  EXPECT_EQ(ann->ask("ban"), "bob, for 2 hours, by Ann: too `loud`\n");
  EXPECT_EQ(server->log_in("bob").receiver, nullptr);
  server->wait(hours(2));
  EXPECT_NE(server->log_in("bob").receiver, nullptr);
}

TEST_F(Admin, ABanOfARangeKeepsOutJustThatRange) {
  const Client& early = server->connect("192.0.2.200");
  EXPECT_EQ(ann->ask("ban 192.0.2.130/25 forever bots"), "192.0.2.128/25 is banned for good.\n");
  EXPECT_EQ(early.receiver, nullptr);
  ann->ask("ban 2001:DB8::/32 1d bots");
  start();
  EXPECT_EQ(server->connect("192.0.2.128").read(), "You are banned for good: bots\n");
  EXPECT_EQ(server->connect("2001:db8:1::5").receiver, nullptr);
  EXPECT_NE(server->connect("192.0.2.127").receiver, nullptr);
  EXPECT_NE(server->connect("2001:db9::").receiver, nullptr);
  EXPECT_EQ(ann->ask("unban 192.0.2.128/25"), "192.0.2.128/25 is no longer banned.\n");
  start();
  EXPECT_NE(server->connect("192.0.2.128").receiver, nullptr);
}

TEST_F(Admin, ABanGoesByThePlainAddressOrTheIpv6Network) {
  EXPECT_EQ(ann->ask("ban ::ffff:192.0.2.7 forever bots"), "192.0.2.7 is banned for good.\n");
  EXPECT_EQ(ann->ask("ban 2001:db8::7 forever bots"), "2001:db8::/64 is banned for good.\n");
  EXPECT_EQ(server->connect("192.0.2.7").receiver, nullptr);
  EXPECT_EQ(server->connect("2001:db8::8").receiver, nullptr);
  EXPECT_NE(server->connect("2001:db8:0:1::7").receiver, nullptr);
}

TEST_F(Admin, ABanThatWouldBeAMistakeIsRefused) {
  EXPECT_EQ(ann->ask("ban 127.0.0.0/8 1h oops"), "That would ban your own address.\n");
  EXPECT_THAT(ann->ask("ban ann 1h oops"), StartsWith("Ann is an admin."));
  EXPECT_THAT(ann->ask("ban 1.2.3.4/33 1h oops"), HasSubstr("is no account"));
  for (const std::string rest : {"1h", "0h why", "5 why", "soon why", "-1d why"}) {
    EXPECT_THAT(ann->ask("ban 1.2.3.4 " + rest), StartsWith("Usage: ban")) << rest;
  }
  EXPECT_EQ(ann->ask("ban"), "There are none.\n");
}

TEST_F(Admin, AMuteStopsEveryWayOfSpeaking) {
  bob();
  ann->ask("mute bob 90m spam");
  start();
  Client& player = bob();
  player.ask("party create");
  ann->read();
  for (const char* line : {"say x", "'x", "emote x", "gossip x", "tell ann x", "reply x", "chat x",
                           "smile", "invite ann"}) {
    EXPECT_EQ(player.ask(line), "You are muted for 90 minutes: spam\n") << line;
  }
  EXPECT_EQ(ann->read(), "");
  ann->ask("unmute bob");
  EXPECT_EQ(player.ask("say x"), "You say, \"x\"\n");
}

TEST_F(Admin, AOneTimePasswordOnlyLetsItsHolderChooseAnotherAndExpires) {
  bob().ask("quit");
  const auto reset = [&] { return "connect bob " + ann->ask("resetpassword bob").substr(27, 12); };
  std::string line = reset();
  EXPECT_THAT(server->log_in("bob").read(), HasSubstr("Wrong name or password."));
  Client& player = server->connect();
  EXPECT_EQ(player.ask(line), "That password works once. Choose a new one.\n");
  player.type({"a new secret", "a new secret"});
  EXPECT_THAT(player.read(), HasSubstr("[ Exits:"));
  EXPECT_EQ(server->connect().ask(line), "Wrong name or password.\n");

  line = reset();
  server->wait(hours(24));
  EXPECT_EQ(server->connect().ask(line), "Wrong name or password.\n");
  EXPECT_THAT(ann->ask("resetpassword ann"), StartsWith("Ann is an admin."));
}

TEST_F(Admin, WhoisShowsTheLastTenAddresses) {
  bob();
  for (int host = 1; host <= 11; ++host) {
    server->connect("192.0.2." + std::to_string(host)).ask("connect bob correct horse");
  }
  const std::string shown = ann->ask("whois BOB");
  EXPECT_THAT(
      shown,
      StartsWith(
          "Bob: player\n  Connected from 192.0.2.11, in green.\n  Logged in from 192.0.2.11,"));
  EXPECT_THAT(shown, HasSubstr("192.0.2.2,"));
  EXPECT_THAT(shown, Not(HasSubstr("192.0.2.1,")));
}

TEST_F(Admin, ABugReachesAdminsNowAndLater) {
  Client& player = bob();
  ann->read();
  EXPECT_EQ(player.ask("bug the {#item}bell"), "Thank you. The operator has your report.\n");
  EXPECT_EQ(ann->read(), "[bug] Bob, in green/green: the {#item}bell\n");
  EXPECT_THAT(player.ask("bug again"), StartsWith("You have only just"));
  start();
  EXPECT_EQ(ann->ask("bugs"), "1. 0 seconds ago, Bob, in green/green: the {#item}bell\n");
}

TEST_F(Admin, AnnounceReachesEveryoneAndKickJustOne) {
  Client& player = bob();
  Client& stranger = server->connect();
  stranger.read();
  ann->ask("announce Tea at five");
  EXPECT_EQ(stranger.read(), "[announcement] Ann: Tea at five\n");
  ann->ask("kick bob cool off");
  EXPECT_THAT(player.read(), testing::EndsWith("An admin has disconnected you: cool off\n"));
  EXPECT_EQ(player.receiver, nullptr);
}

}  // namespace
}  // namespace test
