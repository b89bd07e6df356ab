#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "net/loop.h"

namespace mud {

/// Tells the service manager, if there is one, how the server is doing, and feeds its watchdog for
/// as long as the loop turns.
class Systemd {
 public:
  explicit Systemd(net::Loop& loop);

  static void say_ready();
  static void say_restarting();
  static void say_stopping();

 private:
  void feed_watchdog();

  std::chrono::milliseconds between_feeds_{};
  net::Timer next_feed_;
};

/// The sockets that the service manager is listening on for us. Call once, before any thread
/// starts. Throws std::runtime_error if one is not a TCP listener.
[[nodiscard]] std::vector<int> take_activated_sockets();

}  // namespace mud
