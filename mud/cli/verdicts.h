#pragma once

// What `check --solve` prints.

#include <string>

#include "mud/cli/diagnostics.h"
#include "mud/realm/findings.h"

namespace mud {

/// "1 room", "2 rooms".
[[nodiscard]] std::string counted(std::size_t count, const std::string& noun);

[[nodiscard]] std::string describe(const world::World& world, const Findings& findings);
/// As members of the object that is open.
void write_findings(JsonWriter& json, const world::World& world, const Findings& findings);

}  // namespace mud
