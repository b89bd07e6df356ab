#pragma once

#include "mud/view/reader.h"

namespace mud {

/// For builders: the reader's room with all that is in it, hidden or not, and the statuses.
[[nodiscard]] Text inspect_room(const Reader& reader);
/// A thing's id, its live state, and where it is defined.
[[nodiscard]] Text inspect_thing(const Reader& reader, const world::Thing& thing);

/// All that an admin can repair. The hero need not be in play.
[[nodiscard]] Text inspect_hero(const Catalogue& words, const world::State& state, world::HeroId id,
                                std::string_view name);

}  // namespace mud
