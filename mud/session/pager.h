#pragma once

#include "mud/session/screen.h"
#include "mud/view/text.h"

namespace mud {

/// Shows a long text a window at a time, if the window's height is known; else all at once.
void page(Session& session, const Text& text);

void add_pager_type(ScreenTypes& types);

}  // namespace mud
