#pragma once

#include <string_view>

namespace mud {

class Session;

/// Lists the connected players whose names start so. It needs no login.
void show_who(Session& session, std::string_view start);

}  // namespace mud
