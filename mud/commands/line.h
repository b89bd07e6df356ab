#pragma once

// From a typed line to its commands: `;`, aliases and `again`.

#include <string>
#include <string_view>
#include <vector>

#include "mud/commands/command.h"

namespace mud {

inline constexpr std::size_t kMostCommandsInLine = 50;
/// For all of a line's commands together, once its aliases are expanded.
inline constexpr std::size_t kMostExpandedBytes = 8192;

/// Removes the first word from `rest`, and folds it. ', : and ? need no space after them.
std::string take_verb(std::string_view& rest);

/// The commands of `typed.line`, which are remembered for `again`. Empty, with an apology, if they
/// are past a limit.
[[nodiscard]] std::vector<std::string> commands_in(const Command& typed);

}  // namespace mud
