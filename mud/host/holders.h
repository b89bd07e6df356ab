#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "world/model/world.h"

namespace mud {

struct Server;

/// How many heroes have each item, and are of each class, by its id in the files.
using Holders = std::map<std::string, int>;

/// Counts them for what `after` no longer defines, in the games of that world on disk too, and
/// reports later. It does not report if nothing has gone.
void count_holders(Server& server, const std::shared_ptr<const world::World>& before,
                   const std::shared_ptr<const world::World>& after,
                   std::function<void(const Holders&)> report);

}  // namespace mud
