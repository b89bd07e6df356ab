#pragma once

#include <string_view>
#include <vector>

#include "world/load/report.h"

namespace test {

/// A shared world of zones that each have 100 rooms, 29 creatures and 37 items, with about as much
/// text and as many exits as tbaMUD's. Room 3001 is the start, and its description has "Version
/// one." `creature_keys` is added to each kind of creature.
[[nodiscard]] std::vector<world::Source> large_world(int zones,
                                                     std::string_view creature_keys = {});

inline constexpr std::string_view kGrowlingTimer =
    R"("triggers": [{"action": "timer", "every": "3-6", "effect": {"emote": "growls."}}],)";

}  // namespace test
