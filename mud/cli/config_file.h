#pragma once

#include "mud/base/settings.h"
#include "world/load/report.h"

namespace mud {

/// Reads an ini file into `settings`, reporting every line that is at fault.
void read_config(const world::Source& source, Settings& settings, world::Report& report);

}  // namespace mud
