#pragma once

#include <string>

#include "mud/server/settings.h"

namespace mud {

/// Serves until SIGTERM or SIGINT; SIGHUP reloads its files. Throws std::runtime_error if it cannot
/// start.
void run_daemon(const Settings& settings, const std::string& data_folder);

}  // namespace mud
