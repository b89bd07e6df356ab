#pragma once

#include <string>

namespace world {

/// A saved value that is carried along unread, for its owner to decode.
struct RawJson {
  std::string text = "{}";
};

}  // namespace world
