#pragma once

// On tiles, what the hero can see but has yet to reach.

#include <optional>
#include <string_view>

#include "mud/commands/nouns.h"
#include "world/play/sight.h"

namespace mud {

struct Sighted {
  world::Thing thing;
  world::Sighting where;
  Fit fit = Fit::None;
};

/// The creatures, listed items, landmarks' scenery and doors on the other tiles in view, nearest
/// first. The door in which the hero stands is one of them, and so are the things and doors that
/// are remembered close by.
[[nodiscard]] Things things_in_sight(const Reader& reader);
/// The nearest of those that the words name, and that lies the way that they say.
[[nodiscard]] std::optional<Sighted> sighted(const Reader& reader, std::string_view phrase,
                                             const world::Thing& it = {});

}  // namespace mud
