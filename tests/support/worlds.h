#pragma once

#include <memory>
#include <string>

#include "world/model/world.h"

namespace test {

using WorldPointer = std::shared_ptr<const world::World>;

// Each throws, with the diagnostics, unless the world has neither error nor warning.
[[nodiscard]] WorldPointer world_at(const std::string& path);
[[nodiscard]] WorldPointer world_of(const std::string& json);
/// One of tests/worlds/.
[[nodiscard]] WorldPointer test_world(const std::string& id);

/// What `rushlight import` makes of tests/areas/circle or tests/areas/rom, under that id.
[[nodiscard]] WorldPointer imported_world(const std::string& family);

}  // namespace test
