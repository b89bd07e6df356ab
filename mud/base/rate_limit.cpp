#include "mud/base/rate_limit.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/base/log.h"

namespace mud {

RateLimit::RateLimit(Environment& env, const FeatureSetting& setting)
    : RateLimit(
          env.clock, [&env, setting] { return env.settings.get(setting); }, setting.key) {}

bool RateLimit::take(const std::string& who) {
  const int most = most_();
  if (most == 0) {
    return true;
  }
  if (used_.empty()) {
    forget_.set_in(std::chrono::minutes(1));
  }
  int& count = used_[who];
  if (count == most) {
    log(Level::Warning, who + " has reached " + std::string(setting_));
  }
  count = std::min(count, most) + 1;
  return count <= most;
}

bool RateLimit::allows(const std::string& who) const {
  const int most = most_();
  const auto found = used_.find(who);
  return most == 0 || found == used_.end() || found->second < most;
}

}  // namespace mud
