#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/input.h"
#include "net/terminal.h"

namespace net {

/// The MSSP variables, for listing sites: names and values, with no control characters.
using ServerStatus = std::vector<std::pair<std::string, std::string>>;

/// The sending side of one client's stream, whatever carries it. No method calls the Receiver.
class Link {
 public:
  virtual ~Link() = default;

  /// Queues whole lines, each ended by "\n".
  virtual void send(std::string_view lines) = 0;
  /// Queues a prompt. What is typed at a secret one is not echoed.
  virtual void prompt(std::string_view text, bool secret) = 0;
  // GMCP, MSDP and MSSP are out of band, so they leave the prompt alone. Each is dropped unless the
  // client has enabled it.
  virtual void send_gmcp(std::string_view /*gmcp*/) {}
  virtual void send_msdp(std::string_view /*msdp*/) {}
  virtual void send_mssp(const ServerStatus& /*status*/) {}
  /// What has been typed may hold a secret, so a link that keeps a history must empty it.
  virtual void forget_input() {}
  /// Whether the client begins with Credentials. Until it is Opened, lines reach it as notices, and
  /// prompts do not.
  [[nodiscard]] virtual bool has_own_login() const { return false; }
  /// Answers Receiver::check().
  virtual void answer(bool /*accepted*/) {}
  /// Delivers what is queued and hangs up. Neither the link nor its receiver is used again.
  virtual void close() = 0;

  [[nodiscard]] virtual const Terminal& terminal() const = 0;
  /// Whether the client's end is encrypted, even if a proxy decrypts it.
  [[nodiscard]] virtual bool is_encrypted() const { return false; }
  /// The client's address, without the port.
  [[nodiscard]] virtual const std::string& address() const = 0;
};

/// Why a link has failed.
enum class DisconnectReason : std::uint8_t {
  Broken,   ///< Ended by the client or the network.
  Unread,   ///< The client let too much output pile up.
  Garbled,  ///< A TLS or WebSocket protocol error.
};

/// The receiving side of a Link.
class Receiver {
 public:
  virtual ~Receiver() = default;

  virtual void receive(Input input) = 0;
  /// No input comes until Link::answer() has been called.
  virtual void check(const Credentials& credentials) = 0;
  /// The link has failed and must not be used again.
  virtual void on_link_lost(DisconnectReason loss, std::string_view reason) = 0;
};

}  // namespace net
