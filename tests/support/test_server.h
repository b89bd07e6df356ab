#pragma once

#include <list>
#include <string>
#include <vector>

#include "mud/host/server.h"
#include "mud/store/store.h"
#include "net/link.h"
#include "net/worker.h"
#include "tests/support/worlds.h"
#include "world/play/dice.h"

namespace mud {
struct HandOver;
}

namespace test {

class TestServer;

/// A connection with no socket. Its prompts are kept apart from its output.
class Client final : public net::Link {
 public:
  Client(TestServer& server, std::string address) : server_(server), address_(std::move(address)) {}

  /// Sends lines, all in one turn of the loop.
  void type(const std::vector<std::string>& lines);
  /// Forgets earlier output, sends a line and returns the output since.
  std::string ask(const std::string& line);
  /// The same for several lines.
  std::string ask_each(const std::vector<std::string>& lines);
  /// The output since the last time.
  std::string read() { return std::exchange(output_, {}); }
  /// Breaks the connection.
  void drop();
  /// Turns GMCP on if it is not, sends messages, and returns those that have come since last time.
  std::vector<std::string> gmcp(const std::vector<std::string>& sent = {});

  void send(std::string_view lines) override { output_ += lines; }
  void prompt(std::string_view text, bool secret) override;
  void send_gmcp(std::string_view message) override { messages_.emplace_back(message); }
  void send_msdp(std::string_view message) override { msdp += message; }
  void close() override { receiver = nullptr; }
  [[nodiscard]] const net::Terminal& terminal() const override { return window; }
  [[nodiscard]] const std::string& address() const override { return address_; }

  net::Receiver* receiver = nullptr;  ///< Null once closed.
  net::Terminal window;
  std::string last_prompt;
  std::string msdp;  ///< All that has been sent.
  bool prompt_is_secret = false;
  int prompts = 0;

 private:
  TestServer& server_;
  std::string address_;
  std::string output_;
  std::vector<std::string> messages_;
  bool has_gmcp_ = false;
};

/// Does jobs at once, unless told to hold them back.
class TestWorker final : public net::Worker {
 public:
  [[nodiscard]] bool post(std::function<void()> job, Report report) override;
  void release();

  bool holding = false;
  bool refusing = false;
  bool reporting = true;  ///< A worker that is being stopped does its job, but does not report.

 private:
  std::vector<std::pair<std::function<void()>, Report>> held_;
};

/// Cheap hashes and no limit on speed.
[[nodiscard]] mud::Settings test_settings();
/// The Green to start in, the Keep and the Pit.
[[nodiscard]] std::vector<WorldPointer> test_worlds();
[[nodiscard]] const mud::Library& library();
/// Those of a server with every feature.
[[nodiscard]] const mud::VerbTable& verbs();

/// A whole server with seeded chance, a store in memory, and time that moves only in wait().
class TestServer {
 public:
  static constexpr const char* kPassword = "correct horse";

  /// The first world is the start. One that is to resume() must not load the games itself.
  explicit TestServer(const mud::Settings& settings = test_settings(),
                      const std::vector<WorldPointer>& worlds = test_worlds(),
                      std::uint64_t seed = 1,
                      const std::string& store_path = std::string(mud::Store::kInMemory),
                      std::span<const mud::FeatureEntry> features = mud::all_features(),
                      bool loads_games = true);

  Client& connect(const std::string& address = "127.0.0.1");
  /// Logs in, making the account if need be. The output so far is left to be read.
  Client& log_in(const std::string& name);
  /// Makes the account with that role, and logs in with nothing left to be read.
  Client& log_in(const std::string& name, mud::Role role);
  /// Takes over as after a restart in place, and returns the first client.
  Client& resume(const mud::HandOver& handover);
  void wait(mud::Time time);
  /// The code of the party that a player is in.
  [[nodiscard]] std::string code_of(const std::string& name) const;

  mud::Store store;
  TestWorker worker;
  int reloads = 0;  ///< Asked for by builders.

 private:
  world::Dice chance_;
  mud::Time now_{};
  std::list<Client> clients_;

 public:
  mud::Server core;
};

}  // namespace test
