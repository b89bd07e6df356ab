#pragma once

namespace mud {

class Session;

/// Shows the banner and asks for a name.
void begin_login(Session& session);

}  // namespace mud
