#pragma once

#include <memory>
#include <string_view>

#include "mud/session/screen.h"

namespace mud {

/// The prompt of a session that has a player: their health and mana.
[[nodiscard]] Prompt game_prompt(const Session& session);
/// The first % field of a player's own prompt that means nothing, or else empty.
[[nodiscard]] std::string_view unknown_field(std::string_view prompt);

}  // namespace mud
