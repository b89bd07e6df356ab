#pragma once

#include "mud/features/gmcp/state.h"

namespace mud {

/// The members of Map.View, which docs/maps.md describes: the rooms or tiles around the hero that
/// they have seen. The work that it takes has a limit, whatever the size of the world.
void write_map(const Viewpoint& view, Message& message);

}  // namespace mud
