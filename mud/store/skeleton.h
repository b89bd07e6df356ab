#pragma once

#include <string>
#include <string_view>

namespace mud {

/// The same for names that look the same, by Unicode's list of confusable characters.
[[nodiscard]] std::string skeleton_of(std::string_view name);

}  // namespace mud
