#include "mud/server/allowance.h"

#include <algorithm>

#include "mud/server/log.h"

namespace mud {

bool Allowance::take(const std::string& who) {
  if (most_ == 0) {
    return true;
  }
  if (used_.empty()) {
    forget_.set_in(std::chrono::minutes(1));
  }
  int& count = used_[who];
  if (count == most_) {
    log(Level::Warning, who + " has reached " + setting_);
  }
  count = std::min(count, most_) + 1;
  return count <= most_;
}

bool Allowance::has_any(const std::string& who) const {
  const auto found = used_.find(who);
  return most_ == 0 || found == used_.end() || found->second < most_;
}

}  // namespace mud
