#pragma once

#include "mud/view/catalogue.h"
#include "world/edit/spot.h"

namespace mud {

/// What `edit` shows when it is given no value: the value and help of a key, or each key of an
/// object. `typed` is how a builder names the spot, and `where` its file and line.
[[nodiscard]] Text describe_spot(const Catalogue& words, const world::edit::Spot& spot,
                                 const std::string& typed, const std::string& where);

}  // namespace mud
