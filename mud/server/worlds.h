#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "world/load/load.h"

namespace mud {

/// The worlds that a server offers.
struct Worlds {
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> by_id;
  std::shared_ptr<const world::World> start;
};

/// The worlds to start with. Diagnostics go to standard error, and a faulty world is left out.
/// Throws std::runtime_error if that leaves no fit start world.
[[nodiscard]] Worlds first_worlds(const std::vector<world::Loaded>& found,
                                  const std::string& start_id);

}  // namespace mud
