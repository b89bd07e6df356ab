#pragma once

#include <poll.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "net/descriptor.h"

struct addrinfo;
struct ssl_st;
struct ssl_ctx_st;

namespace terminal {

/// Why there is no connection: the key of a label, and the system's words for the cause.
class LinkError : public std::runtime_error {
 public:
  explicit LinkError(const char* key, const std::string& cause = "")
      : std::runtime_error(cause), label(key) {}

  const char* label;
};

struct Destination {
  std::string host;
  std::uint16_t port = 0;
  bool tls = false;
  std::string ca_file;  ///< If not empty, it is trusted in place of the system's authorities.
};

/// What all connections to one server share. The name is looked up only once, since that blocks.
class Route {
 public:
  /// Throws LinkError.
  explicit Route(Destination destination);

 private:
  friend class Socket;

  Destination destination_;
  std::shared_ptr<addrinfo> addresses_;
  std::shared_ptr<ssl_ctx_st> context_;
};

/// One connection, which never blocks. With TLS, nothing is sent until the server's certificate
/// has been verified, both its chain and its name. Each function throws LinkError.
class Socket {
 public:
  static constexpr std::size_t kMostUnsentBytes = 1UL << 16U;
  static constexpr std::size_t kMostBytesARead = 1UL << 17U;

  explicit Socket(const Route& route);

  /// Goes on with connecting, and then returns what has come.
  [[nodiscard]] std::string read();
  void write(std::string_view bytes);
  /// Gives up on an address that has not answered. False if it has, or if there is no other.
  bool try_another_address();
  [[nodiscard]] pollfd wait() const;
  /// Whether read() has more to do at once.
  [[nodiscard]] bool is_behind() const { return is_behind_; }

 private:
  /// `error` is why the last address failed.
  void dial(int error);
  bool finish_connecting();
  void begin_tls();
  /// Takes the result of a read or a write. Returns the bytes moved, or 0 for "later".
  std::size_t moved(long result);

  const Route& route_;
  const addrinfo* next_address_;
  std::optional<net::Descriptor> descriptor_;
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> tls_;
  bool is_connected_ = false;
  bool wants_to_write_ = false;
  bool is_behind_ = false;
  std::string unsent_;
  std::optional<LinkError> failure_;  ///< Held back until what came before it has been read.
};

}  // namespace terminal
