#pragma once

#include <string>
#include <vector>

#include "mud/view/reader.h"

namespace mud {

[[nodiscard]] Text describe_quests(const Reader& reader);
/// A dialogue's options, numbered. Empty if there are none.
[[nodiscard]] Text describe_replies(const Reader& reader, const std::vector<std::string>& replies,
                                    const world::Thing& speaker);

}  // namespace mud
