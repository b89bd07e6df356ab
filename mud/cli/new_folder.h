// For the subcommands that write a world, and then say how to play it.
#pragma once

#include <string>

namespace mud {

/// The path as a command can take it. Throws std::runtime_error unless it is new or an empty
/// folder.
[[nodiscard]] std::string unused_folder(const std::string& given);

/// In quotes, if a shell would need them.
[[nodiscard]] std::string shell_word(const std::string& word);

}  // namespace mud
