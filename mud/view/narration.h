#pragma once

#include "mud/view/reader.h"
#include "world/play/event.h"

namespace mud {

/// An event in the words of one of its witnesses. Empty if it is not worth a line to them.
[[nodiscard]] Text narrate(const Reader& reader, const world::event::Any& event);

}  // namespace mud
