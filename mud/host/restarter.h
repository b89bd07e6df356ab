#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/clock.h"
#include "mud/host/handover.h"
#include "net/child.h"

namespace mud {

struct Server;

/// Replaces this process with the binary that is now on disk: tries it, lets the work under way
/// finish, saves, and execs. If any step fails, the server goes on and says why.
class Restarter {
 public:
  struct Host {
    std::vector<std::string> command;  ///< That this process was started with.
    std::function<bool()> workers_are_idle;
    /// Flushes output, and adds the lock, the listeners and the clients.
    std::function<void(HandOver&)> add_sockets;
  };

  Restarter(Server& server, net::Loop& loop, Host host);

  void begin();

 private:
  void on_tried(const std::string& ending, const std::string& output);
  void go_when_quiet();
  /// Does not return if it works.
  void exec_new_binary();
  void give_up(const std::string& why);

  Server& server_;
  net::Loop& loop_;
  Host host_;
  std::string own_stamp_;
  std::unique_ptr<net::Child> trial_;
  std::string stamp_;  ///< Of the binary that was tried.
  Time quiet_by_{};
  net::Timer next_try_;
};

/// What the process that this one used to be has left for it. Call once, before any thread starts.
[[nodiscard]] std::optional<HandOver> take_handover();

/// Makes the server's signals wait, for while it has no handlers for them.
void hold_signals(bool hold);

}  // namespace mud
