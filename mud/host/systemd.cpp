#include "mud/host/systemd.h"

#include <sys/socket.h>
#include <systemd/sd-daemon.h>

#include <cstdint>
#include <stdexcept>

namespace mud {

Systemd::Systemd(net::Loop& loop) : next_feed_(loop, [this] { feed_watchdog(); }) {
  if (std::uint64_t microseconds = 0; sd_watchdog_enabled(0, &microseconds) > 0) {
    between_feeds_ =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::microseconds(microseconds) / 3);
    feed_watchdog();
  }
}

void Systemd::feed_watchdog() {
  sd_notify(0, "WATCHDOG=1");
  next_feed_.start(between_feeds_);
}

void Systemd::say_ready() { sd_notify(0, "READY=1"); }
void Systemd::say_restarting() { sd_notify(0, "WATCHDOG=1\nRELOADING=1"); }
void Systemd::say_stopping() { sd_notify(0, "STOPPING=1"); }

std::vector<int> take_activated_sockets() {
  std::vector<int> sockets;
  for (int i = 0, count = sd_listen_fds(1); i < count; ++i) {
    if (sd_is_socket_inet(SD_LISTEN_FDS_START + i, AF_UNSPEC, SOCK_STREAM, 1, 0) <= 0) {
      throw std::runtime_error("a socket from the service manager is not a listening TCP socket");
    }
    sockets.push_back(SD_LISTEN_FDS_START + i);
  }
  return sockets;
}

}  // namespace mud
