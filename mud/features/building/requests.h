#pragma once

// Reads the page's requests. A member that is missing, or of another type, counts as empty.

#include <cstdint>
#include <string>
#include <string_view>

#include "world/edit/edit.h"

namespace mud {

[[nodiscard]] std::string_view text_of(const world::Json& request, std::string_view key);
/// The same as one printable line.
[[nodiscard]] std::string line_of(const world::Json& request, std::string_view key);
[[nodiscard]] bool flag_of(const world::Json& request, std::string_view key);
[[nodiscard]] std::int64_t number_of(const world::Json& request, std::string_view key);

// Each of these throws Refused.
/// From `kind` and `id`.
[[nodiscard]] world::Name name_in(const world::Json& request);
[[nodiscard]] world::edit::Edit edit_in(const world::Json& request);

}  // namespace mud
