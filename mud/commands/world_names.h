#pragma once

#include "mud/commands/command.h"
#include "mud/realm/worlds.h"

namespace mud {

/// At most one of these is set.
struct NamedWorld {
  std::shared_ptr<const world::World> world;
  Series* series = nullptr;

  explicit operator bool() const { return world || series != nullptr; }
};

/// The world or series that follows the verb, among those on offer to the player: by its id or
/// title, or the start of just one. Neither, with an apology, if there is none.
[[nodiscard]] NamedWorld find_world(const Worlds& all, const Command& command);

}  // namespace mud
