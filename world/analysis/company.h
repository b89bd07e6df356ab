#pragma once

#include "world/model/world.h"

namespace world {

/// False only if several heroes can bring about nothing, outside fights, that one cannot.
[[nodiscard]] bool company_may_help(const World& world);

}  // namespace world
