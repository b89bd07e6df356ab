#pragma once

#include "mud/view/reader.h"
#include "world/play/event.h"

namespace mud {

/// An event's text for one witness; empty if they need not be told. `scene` is what
/// describe_scene() gave when the event happened; if null, it is described now.
[[nodiscard]] Text narrate(const Reader& reader, const world::event::Any& event,
                           const Text* scene = nullptr);

/// The room or thing that the event shows this reader, if any, as it is now.
[[nodiscard]] Text describe_scene(const Reader& reader, const world::event::Any& event);

}  // namespace mud
