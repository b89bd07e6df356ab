#pragma once

#include <string>

namespace mud {

/// The nearest ASCII for a client that can show nothing else; "?" if nothing is near.
[[nodiscard]] std::string to_ascii(char32_t character);

}  // namespace mud
