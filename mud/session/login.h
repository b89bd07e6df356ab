#pragma once

#include <memory>

#include "mud/session/screen.h"

namespace mud {

class Session;

/// Shows the banner and asks for a name.
void begin_login(Session& session);

[[nodiscard]] std::unique_ptr<Screen> make_login_screen();

}  // namespace mud
