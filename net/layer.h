#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace net {

/// A transport under the telnet stream: TLS or WebSocket. It does no I/O: every call appends the
/// bytes to send to `wire`.
class Layer {
 public:
  enum class Status : std::uint8_t {
    Opening,  ///< Still in its handshake, which may never finish.
    Open,
    Ended,   ///< The client will send no more.
    Failed,  ///< Send what is on the wire, and hang up.
  };

  struct Received {
    Status status = Status::Opening;
    std::string bytes;
    const char* fault = "";
    std::string client;  ///< The address that a trusted proxy gave, if any.
    bool encrypted = false;
  };

  virtual ~Layer() = default;

  /// The bytes may be split anywhere. Not to be called after Ended or Failed.
  [[nodiscard]] virtual Received receive(std::string_view bytes, std::string& wire) = 0;
  virtual void send(std::string_view bytes, std::string& wire) = 0;
  virtual void close(std::string& wire) = 0;
  /// Asks the client for a sign of life. False if this layer has no way to.
  virtual bool ping(std::string& /*wire*/) { return false; }
};

}  // namespace net
