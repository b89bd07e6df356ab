#pragma once

#include "mud/view/reader.h"

namespace mud {

/// The surroundings in at most `width` columns, with a key; for a screen reader, in words.
[[nodiscard]] Text describe_map(const Reader& reader, int width);
/// What a look adds on a tile: a small map, and what is in sight.
[[nodiscard]] Text describe_view(const Reader& reader);

}  // namespace mud
