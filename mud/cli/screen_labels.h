#pragma once

#include <string>

#include "mud/cli/flags.h"
#include "mud/terminal/labels.h"

namespace mud {

struct Library;

/// The code that --lang gives, or else empty. Throws UsageError if there is no such language.
[[nodiscard]] std::string language_flag(const CommandLine& command_line, const Library& library);
/// That of --lang, or else the locale's if there is such a language, or else empty.
[[nodiscard]] std::string screen_language(const CommandLine& command_line, const Library& library);
/// The terminal client's words in every language, starting in this one, or in English.
[[nodiscard]] terminal::Labels screen_labels(const Library& library, const std::string& language);

}  // namespace mud
