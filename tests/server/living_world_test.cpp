// What moves by itself, across a restart, a kill and a replay.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "mud/host/changes.h"
#include "tests/support/farm.h"
#include "tests/support/served.h"
#include "world/save/validation.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;

/// Copies the fair to worlds/, as a shared world or as the adventure that it is.
std::string put_fair(Scratch& home, bool is_shared) {
  for (const std::string name : {"fair.lua", "sharper.lua"}) {
    home.write("worlds/fair/" + name, read_file(source_path("tests/worlds/fair/" + name)));
  }
  const std::string json = read_file(source_path("tests/worlds/fair/fair.json"));
  home.write("worlds/fair/fair.json",
             is_shared
                 ? replaced(json, R"("win-condition": {"carries": "rosette"})",
                            R"("mode": "shared", "tick-seconds": 5, "respawn": {"seconds": 20})")
                 : json);
  return home.path("worlds/fair");
}

class LivingWorld : public Served {
 protected:
  LivingWorld() {
    put_fair(home, true);
    flags[1] = "--worlds.start=fair";
  }

  /// Buys a pet, starts a cooldown, and lays a bet that is settled after a pause.
  static void get_busy(Stream& ann) {
    ASSERT_THAT(ask(ann, "pay steward 5\nnorth\nwhistle\nbet 1\nsave"),
                AllOf(HasSubstr("rattles the cup"), HasSubstr("Saved.")));
  }

  static void expect_all_kept(Stream& ann) {
    ann.expect("Bet 1.");
    EXPECT_THAT(ask(ann, "look\nwhistle\nvisitors"),
                AllOf(HasSubstr("The dog is at your heel."), HasSubstr("Not yet."),
                      HasSubstr("Ann came at 16.")));
  }
};

TEST_F(LivingWorld, GoesOnThroughARestartInPlace) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  get_busy(*ann);
  server.process.signal(SIGUSR2);
  server.process.errors->expect("restarted as version");
  expect_all_kept(*ann);
  server.stop();
}

TEST_F(LivingWorld, GoesOnAfterAKill) {
  {
    const Server killed(home, flags);
    const std::unique_ptr<Stream> ann = killed.sign_up("ann");
    get_busy(*ann);
    killed.process.signal(SIGKILL);
  }
  const Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.connect();
  ann->write("connect ann open sesame\n");
  expect_all_kept(*ann);
}

TEST(StoppedServer, TheDayGoesOnAndMissedHoursRing) {
  Scratch home;
  const WorldPointer fair = world_at(put_fair(home, true));
  std::optional<TestServer> server;
  const auto start_at = [&](std::int64_t date) -> Client& {
    server.reset();
    server.emplace(test_settings(), std::vector{fair}, 1, home.path("store.db"));
    server->core.env.clock.calendar = [&, date] {
      return date + server->core.env.clock.uptime().count();
    };
    server->wait(seconds(1));
    return server->log_in("ann");
  };
  constexpr std::int64_t kDate = 1'800'000'000;
  constexpr std::int64_t kHour = 10;
  start_at(kDate).type({"north", "whistle", "save"});
  server->wait(seconds(1));
  Client& at_night = start_at(kDate + (24 * 3 + 7) * kHour);
  EXPECT_THAT(at_night.ask("time"), testing::MatchesRegex("It is 23:.. on day 4.\n"));
  EXPECT_THAT(at_night.ask("whistle"), testing::Not(HasSubstr("Not yet")));
  EXPECT_THAT(at_night.ask("north"), HasSubstr("The judging table."));
  at_night.type({"south", "save"});
  server->wait(seconds(1));
  EXPECT_THAT(start_at(kDate + (24 * 9 - 5) * kHour).ask("north"),
              HasSubstr("The tent flap is locked."));
}

/// Three players do random things at the fair, with reloads and dropped links. Returns what they
/// saw.
std::string play_at_random(Scratch& home, bool is_shared, std::uint64_t seed) {
  const std::vector<std::string> lines{"north",
                                       "south",
                                       "east",
                                       "west",
                                       "wait",
                                       "rest",
                                       "stand",
                                       "flee",
                                       "attack goose",
                                       "attack goose",
                                       "take flare",
                                       "drop flare",
                                       "give flare to bob",
                                       "pay steward 5",
                                       "talk to steward",
                                       "whistle",
                                       "bet 1",
                                       "bet 99",
                                       "fumble",
                                       "visitors",
                                       "guess 3",
                                       "sign {actor}",
                                       "order dog stay",
                                       "order dog follow",
                                       "order dog attack goose",
                                       "follow ann",
                                       "loot",
                                       "auto"};

  const std::string fair = put_fair(home, is_shared);
  mud::Settings settings = test_settings();
  settings.recordings = home.path("recordings");
  TestServer server(
      settings,
      is_shared ? std::vector{world_at(fair)} : std::vector{test_world("green"), world_at(fair)},
      seed);
  const std::array<std::string, 3> names{"ann", "bob", "cy"};
  std::array clients{&server.log_in(names[0]), &server.log_in(names[1]), &server.log_in(names[2])};
  world::Dice dice{seed};
  std::string seen;
  for (int step = 0; step < 600; ++step) {
    const std::size_t who = dice.below(names.size());
    const mud::Instance& instance = *server.core.players.find_connected("ann")->instance;
    if (instance.world->id != "fair" ||
        instance.game.progress.outcome != world::Outcome::Undecided) {
      clients[0]->type({"leave", "play fair", "party mode leader"});
      clients[1]->type({"leave", "join " + server.code_of("ann")});
      continue;
    }
    validate_save(instance.game, is_shared);
    EXPECT_TRUE(world::open_parts(world::all_parts(instance.game)) == instance.game) << step;
    if (const std::uint64_t roll = dice.below(100); roll == 0) {
      mud::apply_changes(server.core, {.worlds = {world::load_world(fair)}});
    } else if (roll < 4) {
      roll == 1 ? clients.at(who)->drop() : clients.at(who)->type({"quit"});
      server.wait(seconds(dice.below(8)));
      clients.at(who) = &server.log_in(names.at(who));
    } else if (roll < 25) {
      server.wait(seconds(1 + dice.below(6)));
    } else {
      seen += clients.at(who)->ask(lines[dice.below(lines.size())]);
    }
  }
  server.wait(seconds(1));
  EXPECT_EQ(server.core.env.metrics.faults, 0);
  EXPECT_THAT(seen, AllOf(HasSubstr("rattles the cup"), HasSubstr("nothing has changed"),
                          HasSubstr("Honk")));
  return seen;
}

class RandomFair : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomFair, AsASharedWorldGoesTheSameWayEachTime) {
  Scratch home;
  EXPECT_EQ(play_at_random(home, true, GetParam()), play_at_random(home, true, GetParam()));
}

TEST_P(RandomFair, AsAnAdventureReplaysExactly) {
  Scratch home;
  play_at_random(home, false, GetParam());
  int replayed = 0;
  for (const auto& entry : std::filesystem::directory_iterator(home.path("recordings"))) {
    const Ran ran = rushlight({"replay", entry.path().string()}, home);
    EXPECT_EQ(ran.status, 0) << ran.errors;
    ++replayed;
  }
  EXPECT_GT(replayed, 1);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomFair, testing::Range<std::uint64_t>(1, 5));

}  // namespace
}  // namespace test
