#pragma once

#include "world/generate/site.h"

namespace world::generate {

/// Ends each room's description with its open exits, in the region's words. The two ends of a link
/// agree on what it is: a path, a stair or an arch.
void describe_ways(Site& site);

}  // namespace world::generate
