#pragma once

#include "net/link.h"

namespace mud {

struct Server;

/// What the server says of itself to a listing site.
[[nodiscard]] net::ServerStatus mssp_status(const Server& server);

}  // namespace mud
