#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "mud/base/clock.h"

namespace mud {

enum class Level : std::uint8_t { Info, Warning, Error };

/// Sends the log to standard error. Until then it goes nowhere.
void start_log();
/// Never give it a password or what players say.
void log(Level level, std::string_view message);

/// For lines that clients can cause without end, and so fill a disk with. It writes so many of each
/// kind in a minute, and then how many it left out.
class ThrottledLog {
 public:
  static constexpr int kMostAMinute = 60;

  explicit ThrottledLog(Clock& clock) : sum_up_(clock, [this] { group_events(); }) {}

  /// `kind` is a literal.
  void write(Level level, std::string_view kind, std::string_view message);

 private:
  void group_events();

  std::map<std::string_view, std::int64_t> counts_;
  Alarm sum_up_;
};

}  // namespace mud
