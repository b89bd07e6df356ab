#pragma once

#include "mud/view/reader.h"

namespace mud {

/// What a map marks in a room that is in sight.
struct Occupants {
  bool foe = false;      ///< A creature that attacks on sight, is giving chase or is in a fight.
  bool someone = false;  ///< Any other creature, or another hero.
  bool thing = false;    ///< An item that is not scenery.
};

/// The items of a room that can be made out from afar.
[[nodiscard]] std::vector<world::Item> listed_items(const world::State& state, world::RoomId room);
/// `room` may be the id of a wall, which has none.
[[nodiscard]] Occupants occupants_of(const Reader& reader, world::RoomId room);

/// The `map` command: the surroundings in at most `width` columns, with a legend. A screen reader
/// gets a list instead.
[[nodiscard]] Text describe_map(const Reader& reader, int width);
/// What `look` adds in a tile level: a small map, and a list of what is in sight.
[[nodiscard]] Text describe_view(const Reader& reader);

}  // namespace mud
