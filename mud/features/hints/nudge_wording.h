#pragma once

#include "mud/view/reader.h"
#include "world/analysis/nudge.h"

namespace mud {

/// For the first time of asking it says where, then with what, and from then on just what to type.
[[nodiscard]] Text describe_nudge(const Reader& reader, const world::Nudge& nudge, int times);

}  // namespace mud
