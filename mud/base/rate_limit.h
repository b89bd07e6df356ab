#pragma once

#include <string>
#include <unordered_map>

#include "mud/base/clock.h"

namespace mud {

struct Environment;
struct FeatureSetting;

/// Counts what each address or player does, against a limit for a minute.
class RateLimit {
 public:
  /// `most` is called at each use, so that it follows the settings; 0 is no limit. `setting` names
  /// it in the log.
  RateLimit(Clock& clock, std::function<int()> most, std::string_view setting)
      : most_(std::move(most)), setting_(setting), forget_(clock, [this] { used_.clear(); }) {}
  RateLimit(Environment& env, const FeatureSetting& setting);

  /// Counts one use. False if they are over the limit.
  bool take(const std::string& who);
  [[nodiscard]] bool allows(const std::string& who) const;

 private:
  std::function<int()> most_;
  std::string_view setting_;
  std::unordered_map<std::string, int> used_;
  Alarm forget_;
};

}  // namespace mud
