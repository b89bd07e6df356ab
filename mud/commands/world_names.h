#pragma once

#include "mud/commands/command.h"
#include "mud/realm/worlds.h"

namespace mud {

/// The world that follows the verb, among those on offer to the player: by its id or title, or the
/// start of just one. Null, with an apology, if there is none.
[[nodiscard]] std::shared_ptr<const world::World> find_world(const Worlds& all,
                                                             const Command& command);

}  // namespace mud
