#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "net/address.h"
#include "net/connection.h"
#include "net/link.h"
#include "net/listener.h"

namespace net {

/// Listeners, and the connections that they have accepted.
class TelnetServer {
 public:
  /// Greets a new client and returns its receiver; or closes the link and returns null.
  using OnConnect = std::function<Receiver*(Link& link)>;

  TelnetServer(Loop& loop, std::size_t most_output_bytes, OnConnect on_connect);

  // These throw std::runtime_error.
  const Listener& listen(const Address& address);
  const Listener& listen(int descriptor);
  /// Carries on with a connection from before a restart. `on_resume` stands in for OnConnect.
  void resume(ConnectionState state, const OnConnect& on_resume);

  [[nodiscard]] std::vector<const Connection*> open_connections() const;
  void limit_output(std::size_t most_bytes) { shared_.most_output_bytes = most_bytes; }
  /// Call once a turn. Writes to each client that has output, and drops those that have failed.
  /// True if any was dropped: its receiver has been told, and may have more to say to others.
  bool flush();

 private:
  Listener::OnAccept accepting();
  void start(std::unique_ptr<Connection> owned, const OnConnect& on_connect);

  Connection::Shared shared_;
  OnConnect on_connect_;
  std::vector<std::unique_ptr<Listener>> listeners_;
  std::unordered_map<Connection*, std::unique_ptr<Connection>> connections_;
  std::vector<Connection*> flushing_;
};

}  // namespace net
