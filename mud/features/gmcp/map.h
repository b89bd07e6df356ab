#pragma once

#include "mud/features/gmcp/state.h"

namespace mud {

/// The members of Map.View, which docs/maps.md describes.
void write_map(const Viewpoint& view, Message& message);

}  // namespace mud
