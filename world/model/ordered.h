#pragma once

#include <tsl/ordered_map.h>
#include <tsl/ordered_set.h>

#include <utility>
#include <vector>

#include "world/model/ids.h"

namespace world {

/// Hash tables by id that are visited in the order that entries were added. A loop gets const
/// entries; change one through at().
template <class Key, class Mapped>
using IdMap =
    tsl::ordered_map<Key, Mapped, std::hash<Key>, std::equal_to<>,
                     std::allocator<std::pair<Key, Mapped>>, std::vector<std::pair<Key, Mapped>>>;
template <class Key>
using IdSet =
    tsl::ordered_set<Key, std::hash<Key>, std::equal_to<>, std::allocator<Key>, std::vector<Key>>;

/// Slower than an IdMap, but adding an entry does not move the others.
template <class Key, class Mapped>
using StableIdMap = tsl::ordered_map<Key, Mapped>;

}  // namespace world
