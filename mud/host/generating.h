#pragma once

#include <cstdint>
#include <string>

#include "world/load/load.h"

namespace net {
class Worker;
}

namespace mud {

struct Server;

/// Generates an adventure from the themes in `data_folder`, and loads it. Slow. Throws
/// std::runtime_error.
[[nodiscard]] world::Loaded generate_world(const std::string& id, std::uint64_t seed, int rooms,
                                           const std::string& data_folder);

/// Has Workshop::generate do that on this worker.
void generate_on(net::Worker& worker, Server& server, const std::string& data_folder);

}  // namespace mud
