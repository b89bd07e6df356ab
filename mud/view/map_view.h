#pragma once

#include "mud/view/reader.h"

namespace mud {

/// The `map` command: the surroundings in at most `width` columns, with a legend. A screen reader
/// gets a list instead.
[[nodiscard]] Text describe_map(const Reader& reader, int width);
/// What `look` adds in a tile level: a small map, and a list of what is in sight.
[[nodiscard]] Text describe_view(const Reader& reader);

}  // namespace mud
