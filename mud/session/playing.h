#pragma once

#include <memory>

#include "mud/session/screen.h"

namespace mud {

/// The bottom screen of a session that has a player: every line is a command.
[[nodiscard]] std::unique_ptr<Screen> make_playing_screen();
[[nodiscard]] Prompt game_prompt(const Session& session);

}  // namespace mud
