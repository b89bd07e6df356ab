#pragma once

#include <string_view>

namespace mud {

class Players;
class Session;

/// Lists the connected players whose names start so. It needs no login.
void show_who(const Players& all, Session& session, std::string_view start);

}  // namespace mud
