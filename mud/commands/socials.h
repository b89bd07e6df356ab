#pragma once

// Gestures such as `smile` and `wave ann`. They are all data: see socials.json.

#include <string_view>
#include <vector>

#include "mud/commands/command.h"

namespace mud {

[[nodiscard]] bool is_social(const Catalogue& words, std::string_view word);
/// The socials that keep their words and abbreviations against newer verbs and socials.
[[nodiscard]] std::vector<std::string_view> first_socials(const Catalogue& words);
[[nodiscard]] bool is_first_social(const Catalogue& words, std::string_view word);
void run_social(const Command& command);

}  // namespace mud
