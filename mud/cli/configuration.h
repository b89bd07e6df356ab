#pragma once

#include <optional>

#include "mud/cli/subcommands.h"
#include "mud/server/settings.h"

namespace mud {

struct Configuration {
  Settings settings;
  Words words;  ///< What was on the command line besides flags.
};

/// The defaults, then the config file, then the flags. Says on standard error which file it used.
/// None, after the file's diagnostics, if that is at fault. Throws UsageError for a bad flag.
[[nodiscard]] std::optional<Configuration> configure(const Words& command_line);

}  // namespace mud
