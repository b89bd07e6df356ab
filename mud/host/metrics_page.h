#pragma once

#include <string>

namespace mud {

struct Server;

/// What /metrics serves, in Prometheus's text format.
[[nodiscard]] std::string describe_metrics(const Server& server);

}  // namespace mud
