#pragma once

#include <cstdint>
#include <string>

namespace net {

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
  };

  Kind kind = Kind::Line;
  std::string text;

  bool operator==(const Input&) const = default;
};

}  // namespace net
