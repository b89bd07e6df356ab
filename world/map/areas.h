#pragma once

#include "world/map/notes.h"

namespace world::chart {

/// Boxes joined by lines.
[[nodiscard]] Canvas draw_rooms(const Chart& chart, const Area& area);
/// A grid, and under it a list of what is marked there.
[[nodiscard]] Canvas draw_tiles(const Chart& chart, const Area& area);

}  // namespace world::chart
