#pragma once

#include <string>

#include "world/model/world.h"

namespace world {

/// An SVG picture of a world as it starts. The same world gives the same bytes.
[[nodiscard]] std::string draw_map(const World& world);

/// The map of one zone.
[[nodiscard]] std::string draw_map(const World& world, ZoneId zone);

}  // namespace world
