#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "world/model/world.h"

namespace mud {

class Session;

/// Shows the best `most` wins of each world.
void show_scores(Session& session, const std::vector<std::shared_ptr<const world::World>>& worlds,
                 std::int64_t most);

}  // namespace mud
