#pragma once

// The one use of Boost.Program_options, whose headers are heavy.

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "mud/cli/subcommands.h"

namespace mud {

struct Flag {
  std::string name;
  bool takes_value = true;
};

struct CommandLine {
  std::map<std::string, std::string> flags;  ///< Of a repeated flag, the last.
  Words words;

  /// Throws UsageError unless the flag is absent, or a whole number from 0 up.
  [[nodiscard]] std::uint64_t number(const std::string& name, std::uint64_t otherwise) const;
  [[nodiscard]] bool has(const std::string& name) const { return flags.contains(name); }
};

/// Flags are never abbreviated. Throws UsageError.
[[nodiscard]] CommandLine parse_command_line(const Words& words, const std::vector<Flag>& flags);

/// "; did you mean ...?" for a flag or a setting that is not among `flags`; or else empty.
[[nodiscard]] std::string hint_for(const std::string& slip, const std::string& dashes,
                                   const std::vector<Flag>& flags);

}  // namespace mud
