#include "mud/base/environment.h"

namespace mud {

void Environment::note_fault(const std::string& doing, const std::exception& error) {
  ++metrics.faults;
  throttled_log.write(Level::Error, "fault", doing + " failed: " + error.what());
}

void Environment::note_drop(Drop why, const std::string& message) {
  const auto index = static_cast<std::size_t>(why);
  ++metrics.drops.at(index);
  if (!message.empty()) {
    throttled_log.write(why <= Drop::Garbled ? Level::Info : Level::Warning, kDropNames.at(index),
                        message);
  }
}

}  // namespace mud
