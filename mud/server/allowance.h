#pragma once

#include <string>
#include <unordered_map>

#include "mud/server/clock.h"

namespace mud {

/// Counts what each address or player does, against a limit for a minute.
class Allowance {
 public:
  /// `most` is read at each use, so that it follows the settings; 0 is no limit. `setting` names it
  /// in the log.
  Allowance(Clock& clock, const int& most, const char* setting)
      : most_(most), setting_(setting), forget_(clock, [this] { used_.clear(); }) {}

  /// False if they have had their share.
  bool take(const std::string& who);
  [[nodiscard]] bool has_any(const std::string& who) const;

 private:
  const int& most_;
  const char* setting_;
  std::unordered_map<std::string, int> used_;
  Alarm forget_;
};

}  // namespace mud
