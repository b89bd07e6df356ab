#pragma once

#include "net/link.h"

namespace mud {

struct Realm;

/// For MSSP.
[[nodiscard]] net::ServerStatus listing_of(const Realm& realm);

}  // namespace mud
