#pragma once

#include <vector>

#include "world/load/report.h"

namespace test {

/// A shared world of zones that each have 100 rooms, 29 creatures and 37 items, with about as much
/// text and as many exits as tbaMUD's. Room 3001 is the start, and its description has "Version
/// one."
[[nodiscard]] std::vector<world::Source> large_world(int zones);

}  // namespace test
