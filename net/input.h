#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace net {

/// The most bytes in one line, before editing keys are applied, unless the settings say otherwise.
inline constexpr std::size_t kMaxLineBytes = 2048;
inline constexpr std::size_t kMaxSubnegotiationBytes = 16384;

struct InputLimits {
  std::size_t line_bytes = kMaxLineBytes;
  /// A longer subnegotiation is discarded.
  std::size_t subnegotiation_bytes = kMaxSubnegotiationBytes;
};

/// One thing that a client sent, with the protocol taken off.
struct Input {
  enum class Kind : std::uint8_t {
    Line,       ///< `text` is valid UTF-8 with no C0 or C1 control.
    LongLine,   ///< A line over the limit, of which nothing is kept.
    Interrupt,  ///< Ctrl-C.
    End,        ///< Ctrl-D, or the client has closed its half of the socket.
    Message,    ///< GMCP. `text` is unchecked bytes.
    GmcpOn,
    GmcpOff,
    MsspRequest,  ///< MSSP.
    BadLine,      ///< A line that is not UTF-8, of which nothing is kept.
    Msdp,         ///< `text` is unchecked bytes.
    Opened,       ///< A client that was let in by its Credentials is ready to play.
  };

  Kind kind = Kind::Line;
  std::string text;

  /// Whether it is a message from the client's program, of those that wait their turn among lines.
  [[nodiscard]] bool is_out_of_band() const { return kind == Kind::Message || kind == Kind::Msdp; }
  bool operator==(const Input&) const = default;
};

/// One try at logging in, in a protocol that has a login of its own.
struct Credentials {
  enum class Method : std::uint8_t {
    None,
    Password,
    KeyOffer,  ///< It asks whether this key would do, and has proved nothing.
    Key,       ///< It has proved that it holds this key.
  };

  Method method = Method::None;
  std::string name;    ///< Unchecked bytes.
  std::string secret;  ///< The password, as unchecked bytes, or the key's fingerprint.
};

}  // namespace net
