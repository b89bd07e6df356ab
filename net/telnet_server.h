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

  /// Returns the address that was bound. Throws std::runtime_error.
  Address listen(const Address& address);
  /// Call once a turn. Writes to each client that has output, and drops those that have failed.
  /// True if any was dropped: its receiver has been told, and may have more to say to others.
  bool flush();

 private:
  Connection::Shared shared_;
  OnConnect on_connect_;
  std::vector<std::unique_ptr<Listener>> listeners_;
  std::unordered_map<Connection*, std::unique_ptr<Connection>> connections_;
  std::vector<Connection*> flushing_;
};

}  // namespace net
