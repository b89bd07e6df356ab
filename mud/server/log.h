#pragma once

#include <cstdint>
#include <string_view>

namespace mud {

enum class Level : std::uint8_t { Info, Warning, Error };

/// Sends the log to standard error. Until then it goes nowhere.
void start_log();
/// Never give it a password or what players say.
void log(Level level, std::string_view message);

}  // namespace mud
