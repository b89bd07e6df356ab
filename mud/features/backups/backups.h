#pragma once

#include "mud/base/clock.h"
#include "mud/base/jobs.h"
#include "mud/features/feature.h"

namespace mud {

class Players;
struct Environment;

/// Copies the store on a schedule, to PATH-backups, and deletes the oldest copies. It has a
/// connection and a thread of its own, so that no save waits for it.
class Backups final : public Feature {
 public:
  static constexpr std::string_view kName = "backups";
  static constexpr std::chrono::minutes kBetweenLooks{10};
  static std::vector<FeatureSetting> settings();

  Backups(Environment& env, net::Worker& chores, const Players& players);

 private:
  void look();

  Environment& env_;
  net::Worker& chores_;
  const Players& players_;
  Alarm next_look_;
  bool is_failing_ = false;
};

}  // namespace mud
