#pragma once

#include "mud/view/reader.h"
#include "world/play/event.h"

namespace mud {

/// An event in the words of one of its witnesses. Empty if it is not worth a line to them.
/// `scene` is what describe_scene() gave at the time; without it, that is asked now.
[[nodiscard]] Text narrate(const Reader& reader, const world::event::Any& event,
                           const Text* scene = nullptr);

/// The room or thing that the event shows this reader, if any, as it is now.
[[nodiscard]] Text describe_scene(const Reader& reader, const world::event::Any& event);

}  // namespace mud
