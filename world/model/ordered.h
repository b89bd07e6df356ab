#pragma once

#include <tsl/ordered_map.h>
#include <tsl/ordered_set.h>

#include "world/model/ids.h"

namespace world {

/// Hash tables by id that are visited in the order that entries were added. Adding an entry does
/// not move the others. A loop gets const entries; change one through at().
template <class Key, class Mapped>
using IdMap = tsl::ordered_map<Key, Mapped>;
template <class Key>
using IdSet = tsl::ordered_set<Key>;

}  // namespace world
