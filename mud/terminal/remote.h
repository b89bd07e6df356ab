#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mud/terminal/game.h"
#include "mud/terminal/message.h"
#include "mud/terminal/socket.h"
#include "mud/terminal/telnet.h"

namespace terminal {

/// A game on a server. It stays logged in across connections, by a token that is kept only here.
class Remote final : public Game {
 public:
  /// Returns once the server has answered. Throws std::runtime_error, naming the cause.
  Remote(Client& client, Destination destination, std::vector<std::string> introduction);

  Wait step() override;
  [[nodiscard]] Menu menu() override;

  /// The server's last words, if it ended the game.
  [[nodiscard]] const std::string& goodbye() const { return link_.goodbye; }

 private:
  using Clock = std::chrono::steady_clock;
  enum class Phase : std::uint8_t { Greeting, Resuming, Open };

  /// What is forgotten with each connection.
  struct Link {
    Telnet telnet;
    Phase phase = Phase::Greeting;
    std::string out;
    std::string last_greeting;  ///< A server that turns a connection away says why.
    std::string goodbye;
    bool was_heard = false;
    bool was_probed = false;
    bool has_gmcp = false;
    bool is_answered = false;
    bool is_dismissed = false;  ///< The token has been withdrawn.
  };

  void exchange();
  void check_pulse();
  void take(const Telnet::Event& event);
  void take(const Message& message);
  void take_ping();
  void read_door(Value door);
  void send_then_ping(const std::string& bytes);
  void lose(const LinkError& error);
  [[nodiscard]] std::string describe(const LinkError& error) const;

  Client& client_;
  Destination destination_;
  std::vector<std::string> introduction_;
  std::optional<Route> route_;
  std::optional<Socket> socket_;
  Link link_;
  Clock::time_point due_;   ///< Of the next try, or of the next check on a silent connection.
  std::vector<Line> door_;  ///< Shown whenever the player has to log in.
  std::string token_;
  std::int64_t heard_ = 0;
  int failures_ = 0;
  std::string last_cause_;
  bool was_ever_open_ = false;
};

}  // namespace terminal
