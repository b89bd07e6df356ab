#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mud/view/catalogue.h"

namespace mud {

/// "30m", "2h", "7d" or "4w" in seconds; 0 for "forever". None if it is no duration.
[[nodiscard]] std::optional<std::int64_t> parse_duration(std::string_view word);
/// A length in seconds as "3 hours", rounded to its largest unit.
[[nodiscard]] Text describe_duration(const Catalogue& words, std::int64_t length);

}  // namespace mud
