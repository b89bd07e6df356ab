#pragma once

#include <tsl/ordered_map.h>
#include <tsl/ordered_set.h>

#include <vector>

#include "world/model/ids.h"

namespace world {

/// Hash tables by id that are visited in the order that entries were added. Adding to a map does
/// not move its other entries. A loop gets const entries; change one through at().
template <class Key, class Mapped>
using IdMap = tsl::ordered_map<Key, Mapped>;
template <class Key>
using IdSet =
    tsl::ordered_set<Key, std::hash<Key>, std::equal_to<>, std::allocator<Key>, std::vector<Key>>;

}  // namespace world
