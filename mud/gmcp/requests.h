#pragma once

#include <string_view>

namespace mud {

class Panel;
class Session;

/// Acts on a GMCP message from a client. One that is unknown or malformed is ignored.
void take_request(Session& session, Panel& panel, std::string_view message);

}  // namespace mud
