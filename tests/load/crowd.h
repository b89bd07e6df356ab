#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <queue>
#include <string>
#include <vector>

#include "tests/load/wire.h"

namespace bench {

using Steady = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Steps of the form "expect TEXT", "send LINE" and "capture", which keeps the next word as the
/// group's {code}. {name} is the client's name, {leader} that of its group's first, and {group} a
/// number.
using Script = std::vector<std::string>;

struct WayIn {
  int port = 0;
  Kind kind;
};

struct Plan {
  int port = 0;
  std::size_t clients = 1;
  Script login;
  std::size_t group = 1;
  Script leader_login;  ///< If it differs. A leader is in before their group starts.
  std::size_t logins_at_once = 32;
  std::string prefix = "Bot";
  std::vector<WayIn> ways;  ///< Taken in turn. With none, it is plain telnet on `port`.
};

struct Load {
  /// The line for a client's turn, each counted from 0.
  std::function<std::string(std::size_t client, std::size_t turn)> command;
  /// The text that ends a reply. If empty, nobody waits for one.
  std::string reply;
  double rate = 0;  ///< For each client in a second; 0 is as fast as the replies come.
  std::size_t talkers = SIZE_MAX;  ///< The clients after so many only listen.
  std::string after_line;          ///< Sent with each command.
};

[[nodiscard]] Load repeating(std::string command, std::string reply, double rate = 0);

struct Sample {
  std::size_t commands = 0;
  // Of all that the clients were sent.
  std::size_t bytes = 0;
  std::size_t compressed_bytes = 0;
  std::size_t gmcp_bytes = 0;  ///< Roughly, if a message is split between reads.
  std::vector<double> waits;   ///< In milliseconds, with those that are still going on.

  [[nodiscard]] double percentile(double share);
};

/// Clients of a server on 127.0.0.1, on one thread. Every wait has a deadline.
class Crowd {
 public:
  /// Throws unless all are logged in within two minutes.
  explicit Crowd(Plan plan);
  ~Crowd();
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

  void begin(Load load);
  /// Carries on for so long, and then for as long as `unfinished` holds, up to two minutes.
  Sample run(Seconds time, const std::function<bool()>& unfinished = {});
  [[nodiscard]] std::size_t dropped() const { return dropped_; }

 private:
  struct Client {
    std::unique_ptr<Wire> wire;
    bool logging_in = false;
    bool waiting = false;
    std::size_t step = 0;  ///< Of its login, and then its turn.
    std::string received;
    std::string code;
    Steady::time_point asked;
    Steady::time_point due;
  };
  using Due = std::pair<Steady::time_point, std::size_t>;

  void connect(std::size_t index);
  void log_in(std::size_t index);
  [[nodiscard]] std::string expand(std::string text, std::size_t index) const;
  void ask(std::size_t index, Steady::time_point since);
  void send(Client& client, const std::string& bytes);
  void receive(std::size_t index);
  void poll(Steady::time_point until);
  void drop(Client& client);

  Plan plan_;
  Load load_;
  std::vector<Client> clients_;
  int epoll_;
  std::queue<std::size_t> to_connect_;
  std::priority_queue<Due, std::vector<Due>, std::greater<>> timetable_;
  std::size_t logging_in_ = 0;
  std::size_t dropped_ = 0;
  Sample sample_;
};

}  // namespace bench
