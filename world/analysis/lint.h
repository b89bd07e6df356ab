#pragma once

#include "world/load/load.h"

namespace world {

/// Adds warnings of likely mistakes, except those marked `intended`. The world must have loaded,
/// and `loaded.sources` must be its files.
void lint(Loaded& loaded);

/// `origin` is a definition's "file:line".
void warn_at(Loaded& loaded, const std::string& origin, std::string message);

}  // namespace world
