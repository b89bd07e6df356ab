#pragma once

#include <string>
#include <vector>

#include "mud/restart/handover.h"
#include "net/telnet_server.h"

namespace mud {

/// Listens on the addresses of server.listen, or on the service manager's sockets if there are any,
/// and logs each. Of the `inherited` sockets, those still wanted are kept and the rest closed.
/// Throws std::runtime_error; but after a restart, which has players to keep, it only logs.
[[nodiscard]] std::vector<HandedListener> open_listeners(
    net::TelnetServer& server, const std::string& setting,
    const std::vector<HandedListener>& inherited, bool restarted);

}  // namespace mud
