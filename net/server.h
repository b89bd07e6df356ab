#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "net/address.h"
#include "net/link.h"
#include "net/listener.h"
#include "net/telnet_connection.h"

namespace net {

/// Makes the connection for a client with this address, which begins with a handshake. Null turns
/// them away.
using MakeConnection = std::function<std::unique_ptr<Connection>(
    Connection::Shared& shared, Handle socket, const std::string& address)>;

/// Listeners, and the connections that they have accepted.
class Server {
 public:
  /// Greets a new client and returns its receiver; or closes the link and returns null.
  using OnConnect = std::function<Receiver*(Link& link)>;

  /// In every limit but `input`, 0 is no limit.
  struct Limits {
    std::size_t output_bytes = 0;
    // Limits on connections that are still in their handshake, before OnConnect.
    std::chrono::milliseconds handshake{};
    /// In its place for a link with its own login, where a person may be asked to trust our key.
    std::chrono::milliseconds login{};
    std::size_t handshakes = 0;
    std::size_t handshakes_per_address = 0;
    std::vector<AddressRange> exempt;  ///< Not subject to `handshakes_per_address`.
    InputLimits input;
    std::chrono::milliseconds between_pings{};
  };

  Server(Loop& loop, OnConnect on_connect);

  // These throw std::runtime_error. With no `make`, it is plain telnet.
  const Listener& listen(const Address& address, MakeConnection make = {});
  const Listener& listen(int descriptor, MakeConnection make = {});
  /// Carries on with a connection from before a restart. `on_resume` stands in for OnConnect.
  void resume(ConnectionState state, const OnConnect& on_resume);

  /// Gives the line for a client who is turned away because descriptors have nearly run out.
  std::function<std::string(const std::string& address)> on_no_descriptors;
  /// Asks for flush() to be called now, while more clients are still waiting to be read.
  std::function<void()> end_turn_early;

  [[nodiscard]] std::vector<const Connection*> open_connections() const;
  void limit(Limits limits);
  /// Call once a turn. Writes to each client that has output, and drops those that have failed.
  /// After `time`, clients who sent nothing wait for the next turn, so that a broadcast does not
  /// delay replies. True if another turn is needed: a client is still waiting, or one was dropped
  /// and its receiver may have sent more output.
  bool flush(std::optional<std::chrono::milliseconds> time = {});

 private:
  Listener::OnAccept accepting(MakeConnection make);
  void begin_handshake(Handle socket, const std::string& address, const MakeConnection& make);
  void end_handshake(Connection& connection);
  void start(std::unique_ptr<Connection> owned, const OnConnect& on_connect);

  Connection::Shared shared_;
  OnConnect on_connect_;
  Limits limits_;
  std::unordered_map<Connection*, std::string>
      handshakes_;  ///< With the network that each came from.
  std::unordered_map<std::string, std::size_t> handshakes_from_;
  std::vector<std::unique_ptr<Listener>> listeners_;
  std::unordered_map<Connection*, std::unique_ptr<Connection>> connections_;
  std::vector<Connection*> flushing_;
  int reads_ = 0;
};

}  // namespace net
