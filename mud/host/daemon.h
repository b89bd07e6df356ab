#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/settings.h"
#include "world/load/stack.h"

namespace mud {

struct Launch {
  Settings settings;
  std::string data_folder;
  std::string version;
  std::vector<std::string> command;  ///< The binary and its arguments, for a restart.
  std::function<SettingsChange(const Settings& current)> read_settings;
  std::optional<world::Stack> only_world;                    ///< See FileWatcher.
  std::function<void(const std::string& web_url)> on_ready;  ///< May be empty.
};

/// Serves until SIGTERM or SIGINT. SIGHUP reloads settings and files; SIGUSR2 restarts in place.
/// Throws std::runtime_error if it cannot start.
void run_daemon(const Launch& launch);

}  // namespace mud
