#pragma once

#include "mud/terminal/canvas.h"
#include "mud/terminal/client.h"
#include "mud/terminal/controls.h"

namespace terminal {

/// Lays the panes out, and draws them. As the screen shrinks, it loses the side panes and the chat
/// first, and the line being typed last. The client learns the sizes that it scrolls by.
[[nodiscard]] Canvas draw_screen(Client& client, Controls& controls, int width, int height);

}  // namespace terminal
