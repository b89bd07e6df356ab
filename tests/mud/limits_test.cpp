#include <gmock/gmock.h>

#include <fstream>

#include "mud/host/metrics_page.h"
#include "mud/host/replayer.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kTooOften =
    "That has been done too often from here. Try again in a minute.\n";

TEST(Limits, GuessesFromHerOwnAddressOnlySlowTheOwnerAndShutStrangersOut) {
  TestServer server;
  server.log_in("ann").type({"quit"});
  server.core.env.settings.logins_per_minute = 3;
  for (const char* address : {"127.0.0.1", "127.0.0.2"}) {
    for (int i = 0; i < 3; ++i) {
      EXPECT_EQ(server.connect(address).ask("connect ann guess"), "Wrong name or password.\n");
    }
  }
  EXPECT_THAT(server.connect("127.0.0.2").ask("connect ann correct horse"),
              StartsWith("Too many logins"));
  Client& guesser = server.connect();
  Client& owner = server.connect();
  EXPECT_EQ(guesser.ask("connect ann guess"), "");
  EXPECT_EQ(owner.ask("connect ann correct horse"), "");
  server.wait(mud::LoginQueue::kSpacing);
  EXPECT_EQ(guesser.read(), "Wrong name or password.\n");
  EXPECT_EQ(owner.read(), "");
  server.wait(mud::LoginQueue::kSpacing);
  EXPECT_THAT(owner.read(), StartsWith("Welcome back"));
}

TEST(Limits, OneIpv6NetworkIsOneAddress) {
  TestServer server;
  server.core.env.settings.logins_per_minute = 3;
  for (const char* address : {"2001:db8::1", "2001:db8::2", "2001:db8::3:4"}) {
    EXPECT_EQ(server.connect(address).ask("connect ann guess"), "Wrong name or password.\n");
  }
  EXPECT_THAT(server.connect("2001:db8::ffff:0:0:5").ask("connect ann guess"),
              StartsWith("Too many logins"));
  EXPECT_EQ(server.connect("2001:db8:0:1::1").ask("connect ann guess"),
            "Wrong name or password.\n");
}

TEST(Limits, OnePlayerStartsOnlySoManyGamesInAMinute) {
  TestServer server;
  server.core.env.settings.games_per_minute = 2;
  Client& ann = server.log_in("ann");
  ann.type({"play keep", "leave", "y", "play keep", "leave", "y"});
  EXPECT_EQ(ann.ask("play keep"), kTooOften);
  EXPECT_THAT(server.log_in("bob").ask("play keep"), HasSubstr("Party code: "));
  server.wait(seconds(60));
  EXPECT_THAT(ann.ask("play keep"), HasSubstr("Party code: "));
}

TEST(Limits, AfterTooManyWrongCodesOnlyAnInvitationGetsOneIn) {
  TestServer server;
  server.core.env.settings.wrong_codes_per_minute = 2;
  Client& ann = server.log_in("ann");
  Client& bob = server.log_in("bob");
  ann.type({"party create"});
  bob.type({"join QQQQQQ", "join QQQQQR"});
  EXPECT_EQ(bob.ask("join " + server.code_of("ann")), kTooOften);
  ann.type({"invite bob"});
  bob.type({"join " + server.code_of("ann")});
  EXPECT_EQ(server.code_of("bob"), server.code_of("ann"));
}

TEST(Limits, AnAddressGossipsOnlySoMuchAndCanStillSpeak) {
  TestServer server;
  server.core.env.settings.of_features["limits.gossip_per_minute"] = 1;
  server.log_in("ann").type({"gossip one"});
  Client& bob = server.log_in("bob");
  EXPECT_EQ(bob.ask("gossip two"), kTooOften);
  EXPECT_EQ(bob.ask("say three"), "You say, \"three\"\n");
}

TEST(Limits, StatusShowsWhatMetricsDo) {
  TestServer server;
  Client& ann = server.log_in("ann", mud::Role::Admin);
  server.connect().drop();
  EXPECT_THAT(ann.ask("status"),
              AllOf(HasSubstr("Commands: 4."), HasSubstr("Connections dropped: broken 1.")));
  EXPECT_THAT(describe_metrics(server.core),
              AllOf(HasSubstr("\nrushlight_commands_total 5\n"),
                    HasSubstr("\nrushlight_drops_total{reason=\"broken\"} 1\n")));
}

TEST(Histogram, BucketsAreCumulativeAndTheTailIsLeftOutOfMost) {
  mud::Histogram times;
  for (int i = 0; i < 99; ++i) {
    times.add(std::chrono::microseconds(50));
  }
  times.add(seconds(6));
  std::string text;
  times.write(text, "x", "Help.");
  EXPECT_THAT(text, AllOf(HasSubstr("{le=\"0.000025\"} 0\n"), HasSubstr("{le=\"0.00005\"} 99\n"),
                          HasSubstr("{le=\"5\"} 99\n"), HasSubstr("{le=\"+Inf\"} 100\n"),
                          HasSubstr("_sum 6.00495\n")));
  EXPECT_EQ(times.most_within(), "0.05");
}

TEST(Fault, CostsOneCommandAndLeavesARecordingThatThrowsAgain) {
  const Scratch folder;
  TestServer server;
  server.core.env.settings.store_path = folder.path("store.db");
  Client& ann = server.log_in("ann");
  ann.type({"play keep"});
  mud::Instance& instance = *server.core.players.find_connected("ann")->instance;
  const world::Hero& hero = instance.game.heroes.begin()->second;
  const world::RoomId north = instance.state().exit(hero.room, world::Direction::North)->to;
  instance.game.rooms[north].visitors.push_back({{1}, world::CreatureId::of("undefined")});
  const world::Game before = instance.game;

  testing::internal::CaptureStderr();
  mud::start_log();
  EXPECT_THAT(ann.ask("north"), StartsWith("Something went wrong"));
  const std::string path = folder.path("store.db-faults/1.recording");
  EXPECT_THAT(
      testing::internal::GetCapturedStderr(),
      AllOf(HasSubstr("(Ann in keep: north) failed: "), HasSubstr("rushlight replay " + path)));
  EXPECT_TRUE(instance.game == before);
  EXPECT_THAT(ann.ask("take sword"), StartsWith("You take"));

  server.wait(seconds(1));
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  mud::Replayer replayer(mud::decode_head(line), *instance.world, library().language("en").words);
  std::getline(file, line);
  const mud::RecordedAction action = mud::decode_action(line);
  EXPECT_EQ(replayer.describe(action.action), "Ann: north");
  EXPECT_FALSE(replayer.play(action, line));
}

}  // namespace
}  // namespace test
