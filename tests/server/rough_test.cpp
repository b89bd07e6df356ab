#include "tests/support/rough.h"

#include <gmock/gmock.h>

#include <csignal>
#include <future>

#include "tests/support/served.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Rough : public Served, public testing::WithParamInterface<Roughness> {};

TEST_P(Rough, LeavesAnotherPlayerServedAndMemoryBounded) {
  home.write("worlds/hall.json", read_file(home.path("worlds/keep.json")));
  Server server(home, {"--worlds.dir=worlds", "--worlds.start=green", "--worlds.bundled=off",
                       "--server.ssh_listen=127.0.0.1:0"});
  const int ssh_port = next_port(server.process);
  const std::unique_ptr<Stream> owner = server.sign_up("owner");
  std::future<std::string> log =
      std::async(std::launch::async, [&] { return server.process.errors->read_to_end(); });
  const double before = server.process.begin_peak_kib();
  std::future<void> job =
      std::async(std::launch::async, GetParam().run, GetParam().over_ssh ? ssh_port : server.port);
  while (job.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    owner->write("i\r\n");
    owner->expect("You are carrying nothing.");
  }
  EXPECT_NO_THROW(job.get());
  if (!is_sanitized()) {
    EXPECT_LT(server.process.status_kib("VmHWM") - before, 40 * 1024);
  }
  log_in(server, "owner");
  server.process.signal(SIGTERM);
  EXPECT_THAT(log.get(), Not(HasSubstr(" error: ")));
  EXPECT_EQ(server.process.wait(), 0);
}

INSTANTIATE_TEST_SUITE_P(Rough, Rough,
                         testing::ValuesIn(roughnesses().begin(), roughnesses().end()),
                         [](const auto& one) { return one.param.name; });

TEST_F(Rough, AnOrdinaryPasteRunsWholeAndInOrder) {
  Server server(home, {"--limits.commands_per_second=200"});
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  std::string paste;
  for (int line = 1; line <= 500; ++line) {
    paste += "say line " + std::to_string(line) + "\r\n";
  }
  ann->write(paste);
  for (int line = 1; line <= 500; ++line) {
    ann->expect("You say, \"");
    ASSERT_EQ(ann->expect("\""), "line " + std::to_string(line) + "\"");
  }
  server.stop();
}

TEST_F(Rough, WithNoDescriptorsLeftANewcomerIsToldAndSavingGoesOn) {
  Server server(home, flags);
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  server.process.limit_descriptors(64);
  std::vector<std::unique_ptr<Stream>> clients;
  std::string greeting;
  while (clients.size() < 64 && !greeting.starts_with("The server is full")) {
    greeting = clients.emplace_back(server.connect())->expect("\r\n");
  }
  EXPECT_THAT(greeting, StartsWith("The server is full"));
  EXPECT_EQ(clients.back()->read_to_end(), "");
  server.process.errors->expect("the limit on open files is nearly reached");
  ann->write("take key\r\nsave\r\n");
  ann->expect("Saved.");

  server.stop();
}

class MetricsPort : public Served {
 protected:
  MetricsPort() {
    flags.emplace_back("--server.metrics_listen=127.0.0.1:0");
    server = std::make_unique<Server>(home, flags);
    port = next_port(server->process);
  }

  [[nodiscard]] std::string get(const std::string& path) const {
    const std::unique_ptr<Stream> client = connect_to(false, port);
    client->write("GET " + path + " HTTP/1.0\r\n\r\n");
    return client->read_to_end();
  }

  std::unique_ptr<Server> server;
  int port = 0;
};

TEST_F(MetricsPort, MetricsCountWhatHappensAndTheirPortServesNothingElse) {
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  ask(*ann, "play keep");

  home.write("worlds/keep.json", "{");
  server->process.errors->expect("keep has errors");
  EXPECT_THAT(get("/metrics"),
              AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("text/plain; version=0.0.4"),
                    HasSubstr("# TYPE rushlight_players gauge\nrushlight_players 1\n"),
                    HasSubstr("\nrushlight_games 2\n"),
                    HasSubstr("\nrushlight_reloads_total{result=\"refused\"} 1\n"),
                    HasSubstr("\nrushlight_drops_total{reason=\"full\"} 0\n"),
                    HasSubstr("\nrushlight_save_lag_seconds_bucket{le=\"+Inf\"} ")));
  EXPECT_THAT(get("/"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(get("/ws"), StartsWith("HTTP/1.1 404"));
  server->process.signal(SIGUSR2);
  server->process.errors->expect("restarted as");
  EXPECT_THAT(get("/metrics"), HasSubstr("\nrushlight_players 1\n"));
  server->stop();
}

TEST_F(MetricsPort, HealthFailsWhileSavingDoes) {
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  EXPECT_THAT(get("/healthz"), AllOf(StartsWith("HTTP/1.1 200"), testing::EndsWith("\r\nok\n")));
  server->process.limit_file_size(0);
  ask(*ann, "take key\nsave");
  EXPECT_THAT(get("/healthz"), StartsWith("HTTP/1.1 503"));
  server->process.limit_file_size(1UL << 30U);
  server->process.errors->expect("saving works again");
  EXPECT_THAT(get("/healthz"), StartsWith("HTTP/1.1 200"));
  server->stop();
}

}  // namespace
}  // namespace test
