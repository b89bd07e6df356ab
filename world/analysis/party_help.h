#pragma once

#include "world/model/world.h"

namespace world {

/// Whether a party might achieve something, outside fights, that a lone hero cannot. False is a
/// proof; true is only a possibility.
[[nodiscard]] bool party_may_help(const World& world);

}  // namespace world
