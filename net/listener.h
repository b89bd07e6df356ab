#pragma once

#include <functional>

#include "net/address.h"
#include "net/loop.h"

namespace net {

/// A listening TCP socket. An IPv6 one takes IPv6 only, so both kinds can share a port.
class Listener {
 public:
  /// Gets each new socket, with TCP_NODELAY and keepalive set, and the client's address.
  using OnAccept = std::function<void(Handle socket, Address client)>;

  /// Throws std::runtime_error, naming the address and the cause.
  Listener(Loop& loop, const Address& address, OnAccept on_accept);
  /// Takes over a socket that is listening already.
  Listener(Loop& loop, int descriptor, OnAccept on_accept);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  /// The address that was bound, with the port that 0 picked.
  [[nodiscard]] Address address() const;
  [[nodiscard]] int descriptor() const { return descriptor_of(socket_); }

 private:
  void listen(const std::string& doing);
  void accept();

  Loop& loop_;
  OnAccept on_accept_;
  Handle socket_;
};

}  // namespace net
