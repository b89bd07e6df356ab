#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/input.h"
#include "net/terminal.h"

namespace net {

/// What a server says of itself to a listing site: names and values, with no controls in them.
using ServerStatus = std::vector<std::pair<std::string, std::string>>;

/// The sending side of one client's stream, whatever carries it. No call here calls back.
class Link {
 public:
  virtual ~Link() = default;

  /// Queues whole lines, each ended by "\n".
  virtual void send(std::string_view lines) = 0;
  /// Queues a prompt. What is typed at a secret one is not echoed.
  virtual void prompt(std::string_view text, bool secret) = 0;
  // Out of band, so they leave a prompt as it is. Dropped unless the client has asked for them.
  virtual void send_message(std::string_view /*gmcp*/) {}
  virtual void send_status(const ServerStatus& /*status*/) {}
  /// Delivers what is queued and hangs up. Neither the link nor its receiver is used again.
  virtual void close() = 0;

  [[nodiscard]] virtual const Terminal& terminal() const = 0;
  /// Whether it is encrypted as it leaves the client.
  [[nodiscard]] virtual bool is_encrypted() const { return false; }
  /// The client's address, without the port.
  [[nodiscard]] virtual const std::string& address() const = 0;
};

/// Why a link has failed.
enum class Loss : std::uint8_t {
  Broken,   ///< By the client or the network.
  Unread,   ///< It let too much output pile up.
  Garbled,  ///< Its TLS or WebSocket made no sense.
};

/// The receiving side of a Link.
class Receiver {
 public:
  virtual ~Receiver() = default;

  virtual void receive(Input input) = 0;
  /// The link has failed and must not be used again.
  virtual void lose_link(Loss loss, std::string_view reason) = 0;
};

}  // namespace net
