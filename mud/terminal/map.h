#pragma once

#include "mud/terminal/canvas.h"
#include "mud/terminal/state.h"

namespace terminal {

/// Draws the rooms or the tiles round the hero. Rooms have their names if the area is wide.
void draw_map(Canvas& canvas, const Area& area, const State::Map& map);

}  // namespace terminal
