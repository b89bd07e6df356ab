#pragma once

// Keys and values as a builder types them on one line.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/edit/spot.h"

namespace world::edit {

/// Removes from `rest` the keys that it begins with, which have dots or spaces between them. One
/// that has either in it is in double quotes. `words` gets them, as spot_of() takes them.
[[nodiscard]] Spot take_keys(Spot spot, std::string_view& rest, std::vector<std::string>& words);

/// Where a text for this spot goes: itself, or the `default` of a text that has variants.
[[nodiscard]] Spot text_spot(const Spot& spot, std::vector<std::string>& words);
/// Whether its value is written as lines of prose, and not as JSON.
[[nodiscard]] bool takes_prose(const Spot& spot);

/// JSON for what was typed. Only where no text is allowed is anything typed taken for JSON.
[[nodiscard]] std::string json_for(const Spot& spot, std::string_view typed);

}  // namespace world::edit
