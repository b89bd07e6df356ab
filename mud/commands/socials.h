#pragma once

// Gestures such as `smile` and `wave ann`. They are all data: see socials.json.

#include <string>
#include <string_view>
#include <vector>

#include "mud/commands/command.h"

namespace mud {

[[nodiscard]] std::vector<std::string> social_names(const Catalogue& words);
[[nodiscard]] bool is_social(const Catalogue& words, std::string_view word);
/// False if `word` is no social, nor (unless `whole`) the start of just one.
bool run_social(const Command& command, std::string_view word, bool whole);

}  // namespace mud
