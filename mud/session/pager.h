#pragma once

#include "mud/view/text.h"

namespace mud {

class Session;

/// Shows a long text a window at a time, if the window's height is known; else all at once.
void page(Session& session, const Text& text);

}  // namespace mud
