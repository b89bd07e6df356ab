#pragma once

#include <cstdint>

namespace net {

/// What a client has reported about its terminal. It may change at any time, or never be filled in.
struct Terminal {
  std::uint16_t width = 0;   ///< 0 is unknown.
  std::uint16_t height = 0;  ///< 0 is unknown.
  bool colour = false;
  bool utf8 = true;
  bool screen_reader = false;
  bool links = false;  ///< It has MXP, locked so that only the lines' own links are read as tags.

  bool operator==(const Terminal&) const = default;
};

}  // namespace net
