#pragma once

#include "world/map/notes.h"

namespace world::chart {

/// Draws an area of ordinary rooms, as boxes joined by lines.
[[nodiscard]] Canvas draw_rooms(const Chart& chart, const Area& area);
/// Draws a tile level as a grid, with a list of its markers below.
[[nodiscard]] Canvas draw_tiles(const Chart& chart, const Area& area);

}  // namespace world::chart
