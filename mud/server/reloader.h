#pragma once

#include <memory>

#include "mud/server/clock.h"
#include "mud/server/watch.h"

namespace net {
class Worker;
}

namespace mud {

struct Realm;

/// Swaps changed files into a running realm, each world whole or not at all, and tells the log and
/// the builders who are connected.
void apply_changes(Realm& realm, Changes changes);

/// The same for settings.
void apply_settings(Realm& realm, const SettingsChange& change);

/// Keeps a Watch looking, on a worker, and applies what it finds.
class Reloader {
 public:
  static constexpr Time kBetweenLooks{400};

  Reloader(Realm& realm, net::Worker& worker, Watch watch);

  /// Has everything loaded again, changed or not.
  void force();

 private:
  void look();

  Realm& realm_;
  net::Worker& worker_;
  std::shared_ptr<Watch> watch_;
  Alarm next_look_;
  bool looking_ = false;
  bool forced_ = false;
};

}  // namespace mud
