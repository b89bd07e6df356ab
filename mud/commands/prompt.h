#pragma once

#include <memory>

#include "mud/session/screen.h"

namespace mud {

/// The prompt of a session that has a player: their health and mana.
[[nodiscard]] Prompt game_prompt(const Session& session);

}  // namespace mud
