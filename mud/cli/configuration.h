#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mud/base/settings.h"
#include "mud/cli/flags.h"

namespace mud {

struct Configuration {
  Settings settings;
  CommandLine rest;  ///< What was on the command line besides settings.
};

/// The defaults, then the config file, then the flags. Says on standard error which file it used.
/// None, after the file's diagnostics, if that is at fault. Throws UsageError for a bad flag.
[[nodiscard]] std::optional<Configuration> configure(const Words& command_line,
                                                     const std::vector<Flag>& own_flags = {});

/// The same again, for a server that is running with `current`.
[[nodiscard]] SettingsChange reconfigure(const Words& command_line, const Settings& current);

}  // namespace mud
