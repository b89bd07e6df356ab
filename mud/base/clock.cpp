#include "mud/base/clock.h"

namespace mud {

std::optional<Time> Clock::next_alarm() const {
  return alarms_.empty() ? std::nullopt : std::optional(alarms_.begin()->first);
}

bool Clock::ring_one() {
  if (alarms_.empty() || alarms_.begin()->first > now()) {
    return false;
  }
  Alarm& alarm = *alarms_.begin()->second;
  alarm.cancel();
  const std::function<void()> ring = alarm.ring_;
  ring();
  return true;
}

void Alarm::set_at(Time moment) {
  cancel();
  entry_ = clock_.alarms_.emplace(moment, this);
}

void Alarm::cancel() {
  if (entry_) {
    clock_.alarms_.erase(*entry_);
    entry_.reset();
  }
}

}  // namespace mud
