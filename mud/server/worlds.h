#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "mud/server/settings.h"
#include "world/model/world.h"

namespace mud {

/// The worlds that a server offers.
struct Worlds {
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> by_id;
  std::shared_ptr<const world::World> start;
};

/// The paths of the worlds in a folder, by id. Two with one id are logged and left out.
[[nodiscard]] std::map<std::string, std::string> worlds_in(const std::string& folder);

/// Loads the bundled worlds and the operator's. Diagnostics go to standard error, and a faulty
/// world is left out. Throws std::runtime_error if that leaves no fit start world.
[[nodiscard]] Worlds load_worlds(const Settings& settings, const std::string& bundled_folder);

}  // namespace mud
